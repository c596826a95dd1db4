genre: battleships
title: Battleships
source: gpasp generate battleships --size 10x10 --difficulty medium --seed 3
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
top: "1 5 1 2 4 0 4 1 1 1"
left: "2 0 1 2 1 2 3 3 3 3"
grid: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . o . . .
  . . . < . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . o . . . . . .
expect:
  count: 1
  answer: "3074222271"
