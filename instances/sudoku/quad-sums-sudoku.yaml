genre: quad-sums-sudoku
title: Quad Sums Sudoku
source: gpasp generate quad-sums-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  4 . . . . . 5 1 3
  . . 1 . . . . 8 .
  . . 7 5 . . . 4 9
  . . . . 9 . 1 7 5
  9 . . . . . . . 2
  5 7 8 . 2 . . . .
  7 3 . . . 6 4 . .
  . 9 . . . . 7 . .
  1 4 5 . . . . . 6
quad_sums: [r1c3, r1c7, r2c6, r3c6, r4c1, r6c5, r7c4, r7c8, r8c8]
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "469287513, 145872396"
