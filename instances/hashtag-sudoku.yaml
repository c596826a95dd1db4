genre: hashtag-sudoku
title: Hashtag Sudoku 1.1
source: gpasp generate hashtag-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 7 . . . .
  . . 3 . . . . 6 .
  8 . . . . . 4 9 .
  . . . . . . . . .
  . . . 6 . 5 . . .
  . . . . . . . . .
  . 6 2 . . . . . 8
  . 8 . . . . 2 . .
  . . . . 8 . . . .
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "628397514, 759841623"
