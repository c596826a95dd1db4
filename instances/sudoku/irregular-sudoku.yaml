genre: irregular-sudoku
title: Irregular Sudoku
source: gpasp generate irregular-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  4 . . 9 . . . 1 .
  . 8 . . . . . . 3
  . . 6 . . . . . .
  . . . 8 . . . 9 6
  9 . . . 8 . . . 5
  6 4 . . . 7 . . .
  . . . . . . 3 . .
  8 . . . . . . 6 .
  . 6 . . . 2 . . 7
regions: |
  A A B B B B C C C
  A A B B B C C C C
  A A A D B B E C C
  A A D D E E E F F
  D D D D E E F F F
  D G G D E E E F F
  G G G H H I F F I
  G G H H H I I I I
  G G H H H H I I I
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "396218574, 729651348"
