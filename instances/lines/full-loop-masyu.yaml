---
genre: full-loop-masyu
title: Full Loop Masyu
source: gpasp generate full-loop-masyu --size 8x8 --seed 1
grid: |
  . . . . . w w .
  w . . . . . w .
  . . b . w . . .
  . . . . w . . .
  . . . . w . . .
  . . . . w . . b
  w w . . . . . w
  . . . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "ILLLIIIL, ILLLIIIL"
