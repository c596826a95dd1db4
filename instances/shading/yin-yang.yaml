---
genre: yin-yang
title: Yin-Yang
source: gpasp generate yin-yang --size 8x8 --difficulty medium --seed 2
grid: |
  . . . . . . . .
  . . w . w . . .
  . . . w . w . .
  . w . w . . . .
  . . . . . . b b
  . . w b . . . .
  . . . . . b b .
  . . . b . . . .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "OOOOOOOO, OOOOOXXX"
