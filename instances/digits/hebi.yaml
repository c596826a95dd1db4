genre: hebi
title: Hebi
source: gpasp generate hebi --size 10x10 --seed 1
grid: |
  .  x  4S .  x  x  .  x  .  x
  .  .  .  .  x  .  .  1S .  .
  .  .  5E .  .  .  .  .  x  .
  .  .  .  .  .  .  3W .  .  .
  1N .  .  .  .  0S .  .  5S 2N
  .  .  .  4E .  .  5E .  .  x
  .  .  .  .  .  3E .  .  .  .
  .  .  0E .  x  .  .  .  x  .
  .  .  .  .  4W .  x  x  .  1S
  .  2N .  .  x  .  .  .  .  .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "XX123XX34X, XXXXXX12XX"
