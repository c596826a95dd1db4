---
genre: canal-view
title: Canal View
source: gpasp generate canal-view --size 7x7 --difficulty easy --seed 3
grid: |
  .  .  .  .  .  7  .
  .  5  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  11 .  .  .  6
  .  6  .  .  .  .  2
  .  .  .  7  .  .  .
  .  4  .  .  3  .  .
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "31, 121"
