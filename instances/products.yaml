genre: products
title: Products 1.1
source: gpasp generate products --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "12 . 120 . . 42"
left: ". . 3 80 54 14"
diagonals:
  r1c2 SW: 1
  r1c3 SE: 1
  r1c4 SE: 5
  r3c1 SE: 24
  r4c6 SW: 9
expect:
  count: 1
  answer: "121255"
