genre: simple-loop
title: Simple Loop
source: gpasp generate simple-loop --size 8x8 --difficulty medium --seed 1
grid: |
  x . . . . . . .
  . . . . . . x .
  . . . . x . . .
  x . . x . . . .
  . . . x . . . .
  . . . . . . . x
  . x x . . . . .
  . . . . x . . .
answer_lines: [row 1, row 6]
expect:
  count: 1
  answer: "112, 111"
