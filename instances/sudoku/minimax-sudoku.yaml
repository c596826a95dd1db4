genre: minimax-sudoku
title: Minimax Sudoku
source: gpasp generate minimax-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  5 . 6 . . . . . .
  . 1 . 4 . . . . .
  3 . . . . . . . .
  2 . . . . . . 8 .
  . . . . . . . . .
  . 6 . . . . . . 2
  . . . . . . . . 3
  . . . . . 4 . 6 .
  . . . . . . 4 . 1
minimax:
  top: "11 . 15 12 . 8 . 5 ."
  bottom: "8 14 . 7 . 13 . 12 ."
  left: "8 . 10 7 . . . 10 10"
  right: ". 9 . 14 8 10 11 11 8"
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "971268534, 194627853"
