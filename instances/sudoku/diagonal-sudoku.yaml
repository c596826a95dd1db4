genre: diagonal-sudoku
title: Diagonal Sudoku
source: gpasp generate diagonal-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 3 . . 7 . . 5
  . . . . . . . . .
  . 9 . . 1 . . . 8
  . . . 5 . . . . 6
  . 8 . 1 . 3 . 4 .
  3 . . . . 2 . . .
  8 . . . 9 . . 5 .
  . . . . . . . . .
  4 . . 8 . . 6 . .
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "568429713, 932756184"
