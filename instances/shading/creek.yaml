---
genre: creek
title: Creek
source: gpasp generate creek --size 7x7 --difficulty easy --seed 3
size: "7x7"
corners: |
  . 1 2 2 . 1 0 .
  . . . . 3 1 1 .
  . . 2 . . 1 . .
  . . 1 . . . . .
  . 1 2 2 . 3 4 .
  1 . . 2 . 2 . 2
  . 0 . 1 1 1 2 .
  . . . . . 0 . 1
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "XOOOXXO, XXXXXOO"
