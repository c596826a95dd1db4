genre: four-cells
title: Four Cells
source: gpasp generate four-cells --size 10x10 --seed 1
grid: |
  . . . 3 3 . . 2 . .
  . 1 . . . 3 . . . 1
  . . 3 . . 3 3 3 . .
  2 2 2 . 3 3 2 2 1 .
  . . . 1 . . 2 3 . .
  . . . . 3 3 . . 3 2
  3 1 . . . 1 . 3 . .
  . . . . . 2 2 3 3 .
  3 3 3 1 . . . 3 . .
  3 . . . 2 3 . . . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "41221, 33112"
