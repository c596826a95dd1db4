genre: slitherlink
title: Slitherlink
source: gpasp generate slitherlink --size 8x8 --difficulty medium --seed 1
grid: |
  3 2 1 3 2 . 2 .
  . 2 . 2 3 2 2 2
  2 1 . 1 . . . 2
  . . . . 2 . . .
  . 3 . 2 1 2 1 .
  . . . . 3 2 . .
  1 . . . . 2 . 2
  3 . 1 3 2 1 2 3
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "11, 41"
