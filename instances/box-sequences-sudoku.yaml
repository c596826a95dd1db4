genre: box-sequences-sudoku
title: Box Sequences Sudoku 1.1
source: gpasp generate box-sequences-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . 7
  . . . . . . . . .
  . . . . 4 . . . .
  . . . . . . . . .
  5 . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
sequences:
- r1c2 r1c3 r2c3 r2c2 r3c3 r3c2 r3c1
- r1c7 r2c7 r3c7
- r1c8 r2c9 r1c9
- r2c8 r3c8 r3c9
- r3c4 r2c4 r1c4 r1c5 r1c6 r2c6 r2c5 r3c5 r3c6
- r4c2 r5c1 r6c2
- r4c3 r5c2 r6c3 r5c3
- r4c5 r5c5 r4c4 r5c4 r6c4
- r4c9 r5c8 r6c9 r6c8
- r7c5 r8c5 r9c6
- r7c6 r8c6 r9c5
- r8c1 r9c2 r8c3
- r9c7 r8c7 r8c8 r8c9 r9c8
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "298765413, 719682345"
