genre: nurikabe
title: Nurikabe
source: gpasp generate nurikabe --size 7x7 --difficulty medium --seed 1
grid: |
  2 . . . . . .
  . . . . . 7 .
  . . 3 . 1 . .
  . . . . . . .
  . . 3 . . 2 .
  . 5 . . . . .
  . . . . . . 2
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "5, 7"
