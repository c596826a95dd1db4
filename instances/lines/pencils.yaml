genre: pencils
title: Pencils
source: gpasp generate pencils --size 8x8 --seed 1
grid: |
  4 . 2 > . . . .
  . . . . 2 . > 2
  . . . < 3 . . .
  . . < 2 . . . v
  v . . . . . 5 >
  . . 1 . < 1 . .
  . . v . ^ . v .
  . < . 2 1 . . .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "2, 1"
