---
genre: quad-sums-sudoku
title: Quad Sums Sudoku 1.1
source: gpasp generate quad-sums-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 2 5 1 3 7 . 6 .
  . . 8 . . 2 4 . .
  1 3 . 8 . . . 2 .
  . . . . . . . . .
  6 . 7 . . . 2 . 4
  . . . . . . . . .
  . 5 . . . 8 . 4 3
  . . 3 7 . . 6 . .
  . 6 . 3 4 9 8 7 .
quad_sums: [r3c2, r6c7]
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "978562431, 687953214"
