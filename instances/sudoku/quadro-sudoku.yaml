genre: quadro-sudoku
title: Quadro Sudoku
source: gpasp generate quadro-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  1 7 . . . . . 6 9
  2 . . . . 6 . . 8
  . . 4 . 7 . . 2 .
  4 2 . . . 5 3 . .
  . . . . . . . . .
  . . 6 4 . . . 1 5
  . 4 . . 2 . 9 . .
  8 . . 6 . . . . 7
  3 5 . . . . . 4 2
answer_lines: [row 6, row 9]
expect:
  count: 1
  answer: "786439215, 359817642"
