genre: koburin
title: Koburin
source: gpasp generate koburin --size 10x10 --seed 1
grid: |
  0 0 . . 0 . . . . 0
  . . . . . . . . . 1
  . . . . 0 . . 0 . .
  . 2 . . . . . 1 . .
  . . 1 . . . . . . .
  . . . . 1 . 1 1 . .
  . . . 0 . . . . 0 .
  . . . . . . 1 . 0 .
  0 . . . . . 1 . . .
  1 . . . . . . . . .
expect:
  count: 1
  answer: "0001860302"
