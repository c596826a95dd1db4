---
genre: kakuro
title: Kakuro
source: gpasp generate kakuro --size 10x10 --difficulty medium --seed 1
grid: |
  x     16\   3\    x     x     11\   17\   4\    21\   x
  \11   .     .     16\   \15   .     .     .     .     11\
  \10   .     .     .     16\22 .     .     .     .     .
  x     x     39\16 .     .     .     x     26\7  .     .
  x     11\23 .     .     .     .     \6    .     .     .
  \12   .     .     .     x     15\   8\7   .     .     .
  \17   .     .     .     \29   .     .     .     .     x
  \7    .     .     5\    3\6   .     .     .     16\   15\
  \16   .     .     .     .     .     \23   .     .     .
  x     \10   .     .     .     .     x     \16   .     .
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "X712X28165, XX8195X231"
