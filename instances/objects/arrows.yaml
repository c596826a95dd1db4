genre: arrows
title: Arrows
source: gpasp generate arrows --size 8x8 --difficulty medium --seed 1
grid: |
  . o o o o o o .
  o 2 3 1 0 4 0 o
  o 6 3 4 o 4 o o
  o 2 4 3 3 6 2 o
  o 6 5 6 7 7 o o
  o 2 o 4 4 2 1 o
  o 3 4 5 2 5 2 o
  . o o o o o o .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "IZZNIZ, ZZININ"
