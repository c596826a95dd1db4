genre: thermo-sudoku
title: Thermo Sudoku
source: gpasp generate thermo-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . 7 . .
  . . . . . . . . .
  . . . . . . . . .
  3 . . . . . . . .
  4 . . . . . . . 3
  . . . . . . . . 1
  . . . . . . . . .
  . . . . . . . . .
  . . 2 . . . . . .
thermometers:
- r1c1 r1c2 r2c2 r3c3
- r1c3 r2c3 r2c4 r3c5 r2c6
- r3c4 r4c3 r4c2 r3c2 r2c1
- r5c5 r4c4 r5c3 r6c2 r7c2
- r7c6 r7c5 r6c4 r5c4
- r9c3 r8c2 r8c1 r9c1
- r9c6 r8c7 r7c8 r6c7 r5c6
- r9c7 r9c8 r8c8 r8c9
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "976182345, 541367289"
