genre: creasing-sudoku
title: Creasing Sudoku
source: gpasp generate creasing-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 1 2 . . . 3 6
  . . . . . . . 9 7
  . . . . . . . . 4
  . . . . . . 1 . 5
  . . . 8 . 9 . . .
  3 . 7 . . . . . .
  1 . . . . . . . .
  7 6 . . . . . . .
  2 5 . . . 1 7 . .
creasing_lines:
- r1c1 r1c2 r2c2 r3c3 r2c4
- r2c1 r3c2 r4c2 r4c3
- r3c1 r4c1 r5c2 r6c2
- r3c5 r3c6 r3c7 r2c8
- r6c6 r7c7 r7c8
- r7c5 r7c4 r6c4 r5c3
- r9c4 r8c3 r8c2 r9c2 r9c3
- r9c6 r8c5 r8c4 r7c3 r6c3
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "425819673, 317652489"
