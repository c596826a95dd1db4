genre: sandwich-sudoku
title: Sandwich Sudoku
source: gpasp generate sandwich-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 3
  6 . . 7 . . . . .
  . 2 . . . . . . .
  . . . . . . . 8 .
  . . . . . . . . .
  . 9 . . . . . . .
  . . . . . . . 1 .
  . . . . . 6 . . 2
  3 . . . . . . . .
sandwich:
  top: ". 13 . 5 . 13 19 . ."
  left: ". . . . 4 18 . 21 10"
answer_lines: [row 5, row 9]
expect:
  count: 1
  answer: "586149237, 379821654"
