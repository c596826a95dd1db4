genre: hashi
title: Hashi
source: gpasp generate hashi --size 9x9 --difficulty medium --seed 1
grid: |
  2 . . . . . 4 . 3
  . . 2 . 3 . . 1 .
  . 1 . 2 . . . . 2
  5 . 3 . 3 . 4 . .
  . . . 4 . 2 . 2 .
  . . 1 . 3 . 3 . .
  5 . . 3 . . . . 1
  . 1 . . 3 . . 2 .
  2 . 2 . . . . . 1
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "2, 2"
