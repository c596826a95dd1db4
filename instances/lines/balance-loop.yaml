genre: balance-loop
title: Balance Loop
source: gpasp generate balance-loop --size 7x7 --difficulty medium --seed 1
grid: |
  w12 .   .   .   .   .   .
  .   b   .   .   .   .   .
  .   .   .   w2  .   .   w4
  .   b4  .   .   .   b   .
  .   .   .   w2  .   .   .
  .   .   .   .   .   .   .
  .   .   .   .   b   b3  .
answer_lines: [row 1, row 6]
expect:
  count: 1
  answer: "6, 11"
