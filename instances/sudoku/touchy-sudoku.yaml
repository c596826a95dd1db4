genre: touchy-sudoku
title: Touchy Sudoku
source: gpasp generate touchy-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 1 . 6 . . 5
  . . . . . . 2 1 4
  . . . . . 8 . . 7
  9 . . . . . 4 . .
  . . . . . . . . .
  . . 5 . . . . . 9
  2 . . 4 . . . . .
  4 5 8 . . . . . .
  7 . . 8 . 3 . . .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "125634879, 213465798"
