genre: four-cells
title: Four Cells
source: gpasp generate four-cells --size 10x10 --seed 1
grid: |
  . . . . . 2 . 1 . .
  3 . 2 2 2 . . . . .
  . . 2 . . . . . 2 3
  . . 2 . 1 . . . . .
  1 . 2 3 2 . . 3 . .
  . . . . 1 3 3 . . 3
  . 1 2 . 3 . . . 1 .
  . . . 2 . . 3 3 . .
  1 . . . 1 1 . . . 1
  . . . . . . . . . .
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "21412, 221212"
