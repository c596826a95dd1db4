genre: slalom
title: Slalom
source: gpasp generate slalom --size 10x10 --seed 1
grid: |
  .   .   .   .   x   .   i   .   .   o
  .   x   =   =   x   =   x   .   .   .
  .   x   .   x   .   .   x   x   =   x
  .   x   .   x   =   x   .   i   .   x
  .   x   .   i   .   x   =   x   .   .
  .   i   .   i   x   x   .   x   .   .
  .   x   .   4N  x   10E =   =   x   .
  .   .   .   .   .   .   .   .   .   .
  .   x   =   =   x   =   =   9S  .   x
  .   .   .   .   .   .   .   i   .   x
answer_lines: [row 8, row 10]
expect:
  count: 1
  answer: "222, 33"
