genre: tapa
title: Tapa
source: gpasp generate tapa --size 10x10 --difficulty medium --seed 2
grid: |
  .     .     .     .     .     .     .     5     .     .
  .     7     3/3   2/4   .     .     .     .     .     3
  .     .     .     .     .     .     .     .     6     .
  .     .     .     .     .     1/1/3 .     .     .     .
  .     7     .     .     .     .     .     .     7     .
  .     .     .     6     .     .     .     .     .     .
  .     .     .     .     1/3   1/4   .     7     .     1/2
  .     .     .     .     .     .     .     .     .     .
  .     .     .     .     .     .     .     .     3/3   .
  .     1/3   .     .     .     5     .     .     .     .
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "411, 124"
