genre: ring-ring
title: Ring-Ring
source: gpasp generate ring-ring --size 10x10 --seed 1
grid: |
  . . . . . x . . . x
  . . . . . . . . . x
  x x . . . . . . . .
  . . . . . x . . . .
  . x . . . x . . x x
  . . . . . . x . . .
  . . . . . . . . . .
  . . . x . . x . . .
  . . . . . . . . . .
  x . . x . . x . . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "122, 122"
