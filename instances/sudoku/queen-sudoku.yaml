genre: queen-sudoku
title: Queen Sudoku
source: gpasp generate queen-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 7 . . . 5 6 .
  . . . . . 5 . . .
  . . . . 8 . . . 4
  . 4 5 . 2 . . . 8
  . 7 8 . 6 . 1 9 .
  9 . . . 3 . 4 5 .
  2 . . . 1 . . . .
  . . . 8 . . . . .
  . 1 3 . . . 6 . .
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "487392561, 596187324"
