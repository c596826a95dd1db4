genre: heteromino
title: Heteromino
source: gpasp generate heteromino --size 8x8 --seed 1
grid: |
  . x . . . . . .
  . . . . . . . x
  x . . . . x . x
  . . . x . . . .
  x x . . . . . .
  . . . . . . x x
  x . x . x . . .
  . . x . . x x .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "21131, 112112"
