---
genre: lighthouses
title: Lighthouses
source: gpasp generate lighthouses --size 7x7 --difficulty easy --seed 3
grid: |
  . . . . . 1 .
  . . . . . . 1
  . . . . . . .
  3 . . . . . .
  . . . . . . .
  2 . . . . . .
  . . . . 2 . 1
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "OXXXXXX, XXOXXXO"
