genre: yajilin
title: Yajilin
source: gpasp generate yajilin --size 8x8 --difficulty medium --seed 1
grid: |
  x   .   .   .   .   .   0SE x
  1NE .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   2NE x   1E  .   .
  2N  x   .   .   x   .   .   .
  x   0E  .   .   .   .   .   .
expect:
  count: 1
  answer: "20105140"
