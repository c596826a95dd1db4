genre: yajilin
title: Yajilin
source: gpasp generate yajilin --size 8x8 --difficulty medium --seed 1
grid: |
  x   .   .   .   .   .   0S  x
  1NE .   .   .   1W  .   .   .
  .   .   0N  .   .   1W  .   .
  .   .   .   .   .   .   .   0SW
  .   .   .   2E  .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   1N  .   .   .   1W  1N
expect:
  count: 1
  answer: "24102036"
