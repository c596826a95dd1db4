genre: masyu
title: Masyu
source: gpasp generate masyu --size 8x8 --difficulty medium --seed 1
grid: |
  . w . . w . . .
  . . . . . . . .
  . . w w . . . w
  . . . w . w . .
  w . . . b . . b
  w . . . . . . .
  . . w w b . . .
  . . . . . . . b
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "LLLLLLLL, IXLLIXLL"
