genre: eight-winds
title: Eight Winds 1.1
source: gpasp generate eight-winds --size 8x8 --difficulty medium --seed 1
grid: |
  . . 1 . . . . .
  . 5 . . 1 . . 4
  . . 3 . . . 1 .
  . . . 3 . . . .
  1 . 6 . . 3 . .
  . 7 . . . . . .
  . . 1 . 2 . 5 .
  . 1 . 4 . . . .
dots: [r1c5, r1c6, r1c7, r3c4, r4c1, r7c2]
expect:
  count: 1
  answer: "173313"
