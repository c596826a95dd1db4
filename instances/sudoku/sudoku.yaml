genre: sudoku
title: Classic Sudoku
source: gpasp generate sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  9 . . . 5 2 . . 3
  . . . . . 3 7 . 5
  3 . . 8 . . . . .
  . 6 . . . . 3 . 1
  . . 3 7 . 4 5 . .
  8 . 2 . . . . 9 .
  . . . . . 7 . . 8
  4 . 7 3 . . . . .
  5 . . 4 8 . . . 9
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "356871924, 629517438"
