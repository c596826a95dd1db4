genre: irregular-sudoku
title: Irregular Sudoku 1.1
source: gpasp generate irregular-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 7 8 . . 5 .
  . . . . . 9 . . .
  . . . . . . . . 1
  . 3 . 4 6 5 . . 7
  . . . . . . . . .
  7 . . 1 9 6 . 4 .
  5 . . . . . . . .
  . . . 8 . . . . .
  . 9 . . 7 4 . . .
regions: |
  A A A A B B B C C
  A A A A B B B C C
  A D D B B C C C C
  D D D B E E F C F
  D D E E E E F F F
  D D E G E H H F F
  I I I G E G H F F
  I I G G G G H H H
  I I I I G G H H H
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "267348519, 416853972"
