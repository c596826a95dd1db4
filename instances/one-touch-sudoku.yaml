genre: one-touch-sudoku
title: One Touch Sudoku 1.1
source: gpasp generate one-touch-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 1 4 2 . . 3 . 6
  . . . 3 . 1 2 . .
  . . . . . . . . .
  . . . . 3 . 9 . .
  . . . . . . . . .
  . . 2 . 9 . . . .
  . . . . . . . . .
  . . 8 9 . 3 . . .
  9 . 7 . . 6 5 8 .
touches: [r2c3, r2c6, r3c5, r3c6, r3c8, r6c2, r6c4, r6c6, r8c6]
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "263479158, 679512843"
