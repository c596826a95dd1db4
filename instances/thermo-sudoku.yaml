genre: thermo-sudoku
title: Thermo Sudoku 1.1
source: gpasp generate thermo-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . 1 .
  . 5 . . . . . . .
  . . . 4 . . . . 5
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  8 . . . . 7 . . .
  . . . . . . . 7 .
  . 3 . . . . . . .
thermometers:
- r1c1 r1c2 r2c2 r3c2 r4c3
- r3c5 r3c4 r2c4 r2c5
- r4c1 r5c1 r6c1 r7c2
- r4c2 r5c2 r6c2 r6c3
- r4c4 r3c3 r2c3 r1c4
- r5c3 r6c4 r7c3 r8c3 r9c4
- r7c4 r6c5 r7c6 r8c7 r9c6
- r7c8 r7c7 r6c7 r5c7 r4c8
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "461978532, 578362491"
