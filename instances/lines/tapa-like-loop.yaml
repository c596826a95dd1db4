genre: tapa-like-loop
title: Tapa-Like Loop
source: gpasp generate tapa-like-loop --size 10x10 --seed 1
grid: |
  .       .       .       .       .       .       .       .       3       .
  .       .       3/3     .       .       .       .       .       .       .
  .       .       .       .       1/2/2   2/3     .       .       .       .
  .       3/4     .       .       .       .       .       .       3/5     .
  .       .       .       .       .       .       .       .       .       .
  .       .       .       .       .       2/4     .       .       .       .
  .       .       .       .       .       .       .       .       1/2/5   .
  .       .       8       .       .       1/1/2/2 .       .       .       .
  .       .       .       .       .       2/3     .       .       .       .
  .       .       .       .       .       .       .       3       .       .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "211, 11"
