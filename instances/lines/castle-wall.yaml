genre: castle-wall
title: Castle Wall
source: gpasp generate castle-wall --size 8x8 --difficulty medium --seed 1
grid: |
  3S:b 3E:b .    .    .    .    3W:b 3W:b
  .    .    .    .    1S:w .    .    .
  .    x    .    .    .    .    .    .
  .    .    .    1W:b 0E:b .    .    1W:b
  .    .    .    .    .    .    .    .
  .    .    x    .    .    0E:w .    .
  3E:b .    .    .    .    .    .    .
  1E:b .    .    1N:b .    .    2N:b 1N:b
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "5, 14"
