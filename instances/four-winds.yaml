genre: four-winds
title: Four Winds 1.1
source: gpasp generate four-winds --size 8x8 --difficulty medium --seed 1
grid: |
  . 5 . . 4 . . .
  . . 2 . . 2 . .
  1 . . 5 . . . .
  . 5 . . 3 . . .
  1 . 4 . . 2 . .
  . . . . 5 . . .
  1 . 1 . . . 2 .
  . . . . 5 . . .
dots: [r3c2, r3c3, r3c5, r3c8, r6c1, r6c6]
expect:
  count: 1
  answer: "152555"
