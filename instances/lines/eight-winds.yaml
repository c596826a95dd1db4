genre: eight-winds
title: Eight Winds
source: gpasp generate eight-winds --size 8x8 --difficulty medium --seed 1
grid: |
  . . 5 . . . . .
  1 . . . . 2 . .
  . . 5 . 1 . . .
  . 3 . . . . 9 .
  6 . 1 . . 4 . .
  . 4 . . . . . 1
  . . 1 . 1 . . .
  . 1 . 3 . . . .
dots: [r1c6, r2c4, r2c5, r2c8, r3c1, r5c7]
expect:
  count: 1
  answer: "619592"
