---
genre: mathrax-sudoku
title: Mathrax Sudoku 1.1
source: gpasp generate mathrax-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 . . . . . . . .
  5 1 . . . . . 9 .
  . . . . . . . . .
  . . . . . . . . .
  7 . . . . . . . 3
  . . . . . . . . .
  . . . . . . . . .
  . 6 . . . . . 7 1
  . . . . . . . . 6
mathrax:
  r2c3: "1-"
  r2c4: "11+"
  r2c5: "10+"
  r4c2: "4/"
  r4c6: o
  r5c3: "4-"
  r5c7: "7+"
  r7c4: "3-"
  r7c5: "9+"
  r7c6: "0-"
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "287591634, 748129563"
