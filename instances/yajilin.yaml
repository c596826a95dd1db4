genre: yajilin
title: Yajilin 1.1
source: gpasp generate yajilin --size 8x8 --difficulty medium --seed 1
grid: |
  .   .   .   .   .   .   .   .
  .   .   0W  x   .   .   .   .
  .   .   0W  x   x   .   .   .
  .   .   .   x   0NE x   .   .
  .   .   .   .   .   .   .   .
  .   .   x   x   1NW .   .   .
  .   .   .   .   .   2N  .   .
  .   .   .   .   .   .   .   .
expect:
  count: 1
  answer: "10030606"
