genre: sum-cages-sudoku
title: Sum Cages Sudoku
source: gpasp generate sum-cages-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  1 . . . . . . 2 7
  8 3 . . 6 . . 5 .
  5 . . . . 1 4 . .
  . . . . . . . . .
  2 . . . . . . . 3
  . . . . . . . . .
  . . 8 1 . . . . 5
  . 1 . . 3 . . 8 4
  9 2 . . . . . . 6
sum_cages:
  r1c2 r2c1 r2c2 r3c2: 27
  r1c3 r2c3 r3c3 r4c3: 19
  r1c5 r2c4 r2c5 r2c6: 25
  r1c6 r1c7 r2c7: 20
  r2c8 r3c8 r4c8 r5c8: 18
  r3c4 r3c5 r4c5: 13
  r3c6 r3c7 r4c6: 11
  r4c7 r5c6 r5c7: 13
  r6c2 r6c3 r6c4 r6c5: 21
  r6c6 r7c5 r7c6 r8c5: 15
  r6c7 r6c8: 15
  r8c1 r8c2 r9c1: 17
  r8c3 r9c3 r9c4: 13
  r8c6 r9c6: 17
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "461953872, 648172395"
