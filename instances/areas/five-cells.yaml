genre: five-cells
title: Five Cells
source: gpasp generate five-cells --size 10x10 --seed 1
grid: |
  . 3 . 1 . 2 3 . . .
  . 1 . . . . 3 . . 1
  . . . . . . . 3 2 .
  . . . . 1 3 . 3 1 3
  1 . . 3 3 . . . . .
  . 3 1 . 3 1 . . . .
  3 3 2 3 . 3 . . . 1
  1 3 . . . 2 2 1 . .
  . . . 2 . 3 . . . .
  . . . . 3 . 2 . 1 2
answer_lines: [row 9, row 10]
expect:
  count: 1
  answer: "122122, 1333"
