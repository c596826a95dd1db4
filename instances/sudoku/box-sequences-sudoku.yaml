genre: box-sequences-sudoku
title: Box Sequences Sudoku
source: gpasp generate box-sequences-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . 3 . .
  . . . . . . . . .
  1 . . . . . . 2 .
  . . . . . . . . .
  . 4 . . . . . . 3
  . . . . . . . . .
  . . 9 . . . . . .
  . . . . . . . . .
sequences:
- r1c1 r2c2 r3c2 r3c1
- r1c4 r2c5 r3c6
- r2c8 r1c8 r2c9 r3c9 r3c8
- r4c2 r4c3 r5c3 r5c2 r6c2 r5c1
- r5c6 r4c6 r5c5 r6c4
- r5c7 r5c8 r6c7
- r7c8 r7c7 r8c8 r8c7
- r8c1 r8c2 r9c2
- r9c5 r8c5 r9c6
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "593726184, 874319256"
