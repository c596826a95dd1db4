---
genre: kurodoko
title: Kurodoko
source: gpasp generate kurodoko --size 8x8 --difficulty medium --seed 2
grid: |
  . 2 . 3 . . . .
  . . 3 . . . . .
  . . . . . . 9 4
  . . . . 6 . . .
  6 . . . . . . .
  . . . . 6 . . 5
  . . . 9 . . . .
  4 . . . . . . .
answer_lines: [row 4, row 8]
expect:
  count: 1
  answer: "XXOXXOXO, XXXXOXXX"
