---
genre: shugaku
title: Shugaku
source: gpasp generate shugaku --size 7x7 --difficulty easy --seed 3
grid: |
  2 . . . . . .
  . . . . . . 3
  3 . . . 0 . .
  . . . . . . ?
  . . . . . 1 .
  . . . . 2 . .
  1 . . . . . 0
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "XOOXXXO, XOXXXOO"
