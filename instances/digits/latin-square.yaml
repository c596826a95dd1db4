---
genre: latin-square
title: Latin Square
source: gpasp generate latin-square --size 8x8 --difficulty medium --seed 1
grid: |
  2 3 7 6 . . . 5
  5 . 1 . 4 . . .
  . . 8 2 . . . .
  . 5 . 8 . 7 1 .
  . 7 4 . 5 . 3 .
  . . . . 2 5 . .
  . . . 3 . 2 . 1
  8 . . . 7 1 2 3
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "41823657, 18342576"
