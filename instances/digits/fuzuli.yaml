genre: fuzuli
title: Fuzuli 1.1
source: gpasp generate fuzuli --size 8x8 --seed 1
digits: 5
grid: |
  . . 1 . 4 . 5 .
  4 . 3 5 . 1 . 2
  3 4 . . . 2 . .
  1 . 5 . . . . .
  . . 4 . 2 3 . .
  . 2 . . 3 . 4 .
  . 1 . 4 . . . .
  . . . . 5 4 3 .
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "52X13X4X, XXX25431"
