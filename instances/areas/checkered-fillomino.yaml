genre: checkered-fillomino
title: Checkered Fillomino
source: gpasp generate checkered-fillomino --size 8x8 --seed 1
grid: |
  4 . 4 . 6 . 6 6
  4 . . 5 . . 5 .
  . 6 2 . 3 . 1 .
  6 . . . 5 . . 4
  2 . . 5 . . . 4
  . 4 . 6 . 5 6 .
  . 5 . . 6 . . 6
  4 5 . 6 . 6 . 3
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "45566636, 45561633"
