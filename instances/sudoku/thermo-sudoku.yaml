genre: thermo-sudoku
title: Thermo Sudoku
source: gpasp generate thermo-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . 3 .
  . . . . . . . . .
  4 . . . . . . . 5
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  3 . . . . . . . 6
  . . . . . . . . .
  . 5 . . . . . . .
thermometers:
- r4c3 r3c2 r2c2 r1c2 r1c1
- r4c7 r4c6 r3c5 r4c4
- r6c1 r5c2 r4c2 r3c1 r2c1
- r6c8 r6c7 r6c6 r6c5 r5c4
- r7c4 r7c5 r7c6 r8c6 r8c7
- r8c3 r9c2 r8c1
- r8c9 r7c9 r6c9
- r9c7 r9c8 r8c8 r7c8 r7c7
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "149376528, 694137852"
