genre: first-seen-sudoku
title: First Seen Sudoku
source: gpasp generate first-seen-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  5 . . . . . . . .
  . . 6 . . . . . .
  7 4 . . . 6 . . .
  . . . . . . . . .
  . . 5 . . . 8 . .
  . . . . . . . . .
  . . . 8 . . . 9 1
  . . . . . . 2 . .
  . . . . . . . . 8
first_seen:
  top: "8 9 8 1 7 2 4 7 2"
  bottom: ". . 2 6 . 9 2 3 ."
  left: "2 3 . . 9 . 7 8 ."
  right: "9 4 2 7 7 . 4 5 ."
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "741956382, 267548913"
