genre: liar-sudoku
title: Liar Sudoku 2.1
source: gpasp generate liar-sudoku --size 6x6 --difficulty medium --seed 2
grid: |
  . 2 . . 1 .
  1 6 . . . .
  4 . . . . 6
  3 . . . . 2
  1 . . . 6 3
  . 3 . . 2 .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "523614, 164235"
