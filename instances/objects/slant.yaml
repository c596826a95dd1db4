---
genre: slant
title: Slant
source: gpasp generate slant --size 7x7 --difficulty easy --seed 3
size: "7x7"
corners: |
  . 2 . 1 . . . .
  . . 2 . 2 1 2 .
  1 . . . 1 . 2 .
  . 2 . 3 2 1 . 1
  2 . . 1 1 2 . .
  . . 3 . . . . .
  1 . . . . 3 3 .
  0 1 . 1 . 1 . .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "ZNZZNZZ, ZNZZZNN"
