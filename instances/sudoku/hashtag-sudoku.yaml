genre: hashtag-sudoku
title: Hashtag Sudoku
source: gpasp generate hashtag-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 5 . . . . . . .
  4 . . . . . 7 5 .
  1 . . 4 . . 9 3 .
  . . . . . . . . .
  . . . . 6 . . . .
  . . . . . . . . .
  . 7 4 . . 6 . . 3
  . 6 9 . . . . . 2
  . . . . . . . 7 .
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "742983165, 615742389"
