genre: araf
title: Araf
source: gpasp generate araf --size 6x6 --difficulty medium --seed 1
grid: |
  6 . 3 . . 4
  . 4 . . 5 2
  5 4 . 2 2 .
  . . . 4 . 6
  . 5 3 4 . .
  3 4 . . . 6
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "1221, 123"
