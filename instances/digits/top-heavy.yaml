genre: top-heavy
title: Top Heavy 1.1
source: gpasp generate top-heavy --size 6x6 --seed 1
digits: 4
grid: |
  . 4 . 2 . .
  . 3 . . . .
  2 . . . . .
  . . . . . 2
  4 . . . . .
  . . . . 2 4
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "4231XX, 3X1X24"
