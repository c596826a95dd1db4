---
genre: hitori
title: Hitori
source: gpasp generate hitori --size 8x8 --difficulty medium --seed 2
grid: |
  5 5 6 1 8 7 4 2
  3 4 1 2 4 5 7 1
  5 2 1 3 2 1 3 4
  4 2 3 4 2 7 6 1
  1 3 4 5 1 6 7 8
  2 8 6 7 1 2 3 6
  7 4 2 1 3 1 8 6
  1 6 3 4 1 3 1 3
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "XOXXXXXO, OXOXOXXO"
