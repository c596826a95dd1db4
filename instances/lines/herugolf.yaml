genre: herugolf
title: Herugolf
source: gpasp generate herugolf --size 10x10 --seed 1
grid: |
  w w . 5 . . w . . .
  4 . . . . w w . . .
  2 . h . w w . . . .
  2 . h 2 . . . . . .
  3 2 4 2 . h . h h .
  w w . . 4 . . . . .
  w h . . h h . . . .
  h 2 . 2 . . . h . .
  . . h w h . w w h .
  h . 2 w . . 2 . . .
answer_lines: [row 8, row 10]
expect:
  count: 1
  answer: "21, 12"
