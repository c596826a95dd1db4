genre: binairo
title: Binairo 1.1
source: gpasp generate binairo --size 10x10 --seed 1
grid: |
  0 . 1 . 0 . . . 0 .
  1 . 0 0 . . 0 1 . .
  . . . . . . . . . .
  . . 0 0 . . . 0 0 .
  1 . . 0 . . 1 . 1 .
  . . 1 . . . . . . 1
  . 0 . . 0 . . . . .
  . . 1 . . . 1 . 1 .
  . 0 . 1 0 . . 0 1 .
  . . . 1 . . 0 . . 1
answer_lines: [row 1, row 10]
expect:
  count: 1
  answer: "0110011001, 1001100101"
