genre: sudoku
title: Classic Sudoku 1.1
source: gpasp generate sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 1 . . 9 . 3 . 5
  9 5 . . . . . 1 .
  . . . . . . . . 9
  . 8 . . 2 9 1 . .
  4 2 . . . . . 3 7
  . . 9 3 5 . . 8 .
  6 . . . . . . . .
  . 4 . . . . . 9 2
  8 . 2 . 6 . . 7 .
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "378615429, 691572843"
