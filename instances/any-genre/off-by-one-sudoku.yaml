genre: off-by-one-sudoku
title: Off-by-One Sudoku 2.1
source: gpasp generate off-by-one-sudoku --size 6x6 --difficulty medium --seed 2
grid: |
  . . . . 6 4
  . . . 5 5 .
  5 . . 2 4 .
  . 2 2 . . 7
  . 7 6 . . .
  5 0 . . . .
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "352641, 413562"
