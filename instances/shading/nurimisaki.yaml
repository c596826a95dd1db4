---
genre: nurimisaki
title: Nurimisaki
source: gpasp generate nurimisaki --size 7x7 --difficulty easy --seed 3
grid: |
  . . . . . 2 .
  3 . . . ? . .
  . . . . . . .
  ? . 3 . . . .
  . . . ? . . .
  . . . . . . 7
  . . . ? . 4 .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "OOOOOXX, XXXOXOX"
