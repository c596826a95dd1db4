genre: one-touch-sudoku
title: One Touch Sudoku
source: gpasp generate one-touch-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 2 4 9 8 . 1 . .
  . . . 4 . . . . .
  . 9 . . . . . 5 .
  . . . . . . 8 . 2
  . . . . . . . . .
  8 . 2 . . . . . .
  . 5 . . . . . 7 .
  . . . . . 1 . . .
  . . 6 . 5 7 4 1 .
touches: [r1c3, r2c6, r3c4, r4c3, r4c6, r6c3, r6c4, r6c6]
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "469528731, 347891526"
