---
genre: shakashaka
title: Shakashaka
source: gpasp generate shakashaka --size 10x10 --difficulty medium --seed 2
grid: |
  . 2 . . . 1 x . . x
  . . . . . . . . . x
  . . . . . . . . . .
  . . . x . . . . . x
  . . . . . . . . . 1
  . . . x 0 . . . . .
  2 . . . . x . . . .
  . . . . . x . . . .
  x . . . . . . . . .
  . 2 . . . . x . . 2
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "OXOXOXXOXX, XOOXOXXXOX"
