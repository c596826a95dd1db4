genre: snake
title: Snake 1.1
source: gpasp generate snake --size 8x8 --difficulty medium --seed 1
grid: |
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
top: "3 4 5 4 5 . 6 ."
left: ". 4 1 5 2 . 2 ."
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "XXOOOOXX, XXXXXXOX"
