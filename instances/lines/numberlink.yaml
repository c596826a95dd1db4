genre: numberlink
title: Numberlink
source: gpasp generate numberlink --size 8x8 --difficulty medium --seed 1
grid: |
  6 5 . . 5 6 . .
  . 8 . 1 3 . 4 .
  . . . 8 . . . .
  . . . . . . . 2
  . . 1 . . 4 . .
  . . . . . 3 . .
  . 7 . . . 7 . .
  . . . . . . . 2
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "4, 6"
