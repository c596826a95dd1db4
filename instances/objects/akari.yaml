---
genre: akari
title: Akari
source: gpasp generate akari --size 10x10 --difficulty medium --seed 2
grid: |
  . 2 . . . . . . . .
  . x . . x 0 . . x 1
  . . . . . . x . . .
  . . 1 . 2 . x . . .
  . . x . . . x . . .
  . . . 0 . . . 1 . .
  . . . 0 . 0 . x . .
  . . . 2 . . . . . .
  1 x . . x 1 . . x .
  . . . . . . . . x .
expect:
  count: 1
  answer: "1842590341"
