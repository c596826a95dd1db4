genre: fillomino
title: Fillomino
source: gpasp generate fillomino --size 7x7 --difficulty medium --seed 1
grid: |
  3 . 8 . 1 8 8
  2 3 . 8 . . 8
  . . . 7 . 7 .
  . 7 1 7 1 6 .
  . 8 . 2 . . .
  8 . . 5 . 1 6
  8 8 3 . 5 . 5
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "2777776, 8882266"
