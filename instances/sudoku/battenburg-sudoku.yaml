genre: battenburg-sudoku
title: Battenburg Sudoku
source: gpasp generate battenburg-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 4 . . . 3 . .
  3 . . 9 . . . 2 .
  7 . . 5 . . . . .
  . . . . . . . . .
  . 5 . 4 . 2 . 3 .
  . . . . . . . . .
  . . . . . 1 . . 4
  . 4 . . . 9 . . 1
  . . 6 . . . 9 . .
battenburgs: [r1c4, r1c5, r1c6, r2c5, r3c3, r5c4, r5c5, r5c6, r5c8, r7c2, r8c2, r8c6]
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "481673592, 239185647"
