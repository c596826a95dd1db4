genre: snake
title: Snake
source: gpasp generate snake --size 8x8 --difficulty medium --seed 1
grid: |
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  x o . x x . . .
  . . . . . . . .
  . . . . . . . .
  . x . . . . . .
  . . . . . x . .
top: ". 5 . 2 3 5 . ."
left: "5 . 2 . 4 4 . ."
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "XXXXXXOO, OOOXXOXX"
