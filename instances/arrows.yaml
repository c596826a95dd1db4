genre: arrows
title: Arrows 1.1
source: gpasp generate arrows --size 8x8 --difficulty medium --seed 1
grid: |
  . o o o o o o .
  o 4 o 8 4 6 5 o
  o 2 2 1 o 2 1 o
  o 7 2 4 3 5 6 o
  o 3 3 o 1 5 4 o
  o 6 2 2 3 2 4 o
  o 3 1 o 1 2 1 o
  . o o o o o o .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "INNZNZ, INNNII"
