genre: slovak-sums
title: Slovak Sums 1.1
source: gpasp generate slovak-sums --size 6x6 --seed 1
digits: 3
grid: |
  2:1 .   .   .   .   .
  1:1 .   5:2 .   .   .
  .   .   .   .   .   .
  .   .   3:2 .   .   .
  .   .   .   .   3:1 5:2
  .   .   .   4:2 2:1 .
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "13XX2X, X123XX"
