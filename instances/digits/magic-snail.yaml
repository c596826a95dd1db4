genre: magic-snail
title: Magic Snail 1.1
source: gpasp generate magic-snail --size 6x6 --seed 1
digits: 3
grid: |
  1 x x . . .
  x 1 . . . .
  . . . . . x
  . . . . . 1
  . . . . . .
  . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "3XXX12, 2XX13X"
