genre: counting-circles-sudoku
title: Counting Circles Sudoku
source: gpasp generate counting-circles-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 9 5 . . 6 1 . .
  . . . 9 . . 8 . .
  . . . . . . 9 . .
  5 3 . 2 . . . 9 1
  . 2 . . . . . 3 .
  8 1 . . . 3 . 7 4
  . . 8 . . . . . .
  . . 6 . . 9 . . .
  . . 1 6 . . 7 5 .
counting_circles: [r2c5, r2c9, r3c4, r3c6, r4c1, r4c4, r4c6, r6c4, r6c6, r6c9, r7c4, r7c6, r8c1, r8c5]
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "624791538, 376159482"
