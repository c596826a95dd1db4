genre: masyu
title: Masyu 1.1
source: gpasp generate masyu --size 8x8 --difficulty medium --seed 1
grid: |
  . . . w . . . .
  w . . . b . . w
  . w w . . . . .
  . w . . . . . .
  . w w . . . b w
  . . . . . . . .
  . . w . . . b .
  b . . . . . . .
answer_lines: [row 1, row 6]
expect:
  count: 1
  answer: "LLLIIIIL, LLXLLXII"
