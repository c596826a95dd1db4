genre: anti-king-sudoku
title: Anti-King Sudoku
source: gpasp generate anti-king-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . 3 4 .
  . . . . 6 . . 5 .
  9 . . . . . 8 . .
  . . 8 . 1 . . . .
  5 3 . 4 . 9 . 8 6
  . . . . 3 . 2 . .
  . . 3 . . . . . 5
  . 2 . . 9 . . . .
  . 7 9 . . . . . .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "867951342, 425693178"
