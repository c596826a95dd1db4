genre: slitherlink
title: Slitherlink
source: gpasp generate slitherlink --size 8x8 --difficulty medium --seed 1
grid: |
  3 . . 3 . . 3 .
  . . . 2 2 1 2 .
  3 1 . 2 . . . .
  . . . . 1 1 . 2
  . 1 . 2 2 2 . .
  . . . . 3 0 . .
  . 3 1 . . 3 . 2
  2 . 2 . 2 . . 2
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "6, 12"
