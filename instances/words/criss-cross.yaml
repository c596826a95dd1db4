genre: criss-cross
title: Criss-Cross 1.1
source: gpasp generate criss-cross --size 11x11 --seed 1
words:
- BUS
- EAR
- ZOO
- FARM
- OVEN
- REST
- ROPE
- SAND
- TIDE
- TREE
- WOOD
- APPLE
- CRANE
- GOOSE
- POTATO
- SISTER
- SPRING
- EVENING
- ROOSTER
grid: |
  . x . x x . . . x . x
  . x . x . x x . x . x
  . x . . . . x . x . x
  . x x x . x x . . . .
  . . . x . . . . x x .
  x x . x x x x . . . .
  . . . . x . x x x x .
  x x . x x . x . x x .
  . . . . . . x . x x .
  x x . x x . . . . . .
  x . . . . . x . x x x
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "LXXXSXXTIDE, EARXTREEXXV"
