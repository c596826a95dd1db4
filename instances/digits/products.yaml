genre: products
title: Products
source: gpasp generate products --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "20 . 36 66 . 8"
left: ". . 24 12 70 ."
diagonals:
  r1c2 SW: 1
  r1c3 SW: 1
  r1c4 SE: 99
  r1c4 SW: 11
expect:
  count: 1
  answer: "154312"
