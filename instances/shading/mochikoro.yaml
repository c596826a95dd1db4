---
genre: mochikoro
title: Mochikoro
source: gpasp generate mochikoro --size 7x7 --difficulty easy --seed 3
grid: |
  . 4 . . . . .
  . . . 2 . . .
  . . . . 1 . 2
  . 2 . 2 . . .
  . . . . . . .
  . . . . . 6 .
  2 . 2 . . . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "111, 12"
