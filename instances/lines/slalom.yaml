genre: slalom
title: Slalom
source: gpasp generate slalom --size 10x10 --seed 1
grid: |
  .   .   .   .   .   .   i   .   .   o
  .   x   =   =   12E =   x   x   .   .
  .   x   .   x   .   .   .   1E  =   1W
  .   x   .   x   =   x   .   i   .   .
  .   x   .   i   .   x   =   3W  x   x
  .   i   .   i   .   x   .   .   .   x
  .   x   .   x   .   x   =   =   x   .
  .   .   .   .   .   .   x   .   .   x
  .   x   =   =   x   =   =   x   .   .
  .   .   .   .   .   .   .   i   .   x
answer_lines: [row 8, row 10]
expect:
  count: 1
  answer: "221, 33"
