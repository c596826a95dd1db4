---
genre: tasquare
title: Tasquare
source: gpasp generate tasquare --size 7x7 --difficulty easy --seed 3
grid: |
  . . . . 1 . .
  . . . 4 . . .
  1 . . . . 1 .
  . . . . 4 . .
  . 8 . . . 1 .
  . . . . . 1 2
  . . . . . 1 .
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "XOOXXXX, OXOOXXX"
