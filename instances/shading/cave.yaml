---
genre: cave
title: Cave
source: gpasp generate cave --size 8x8 --difficulty medium --seed 2
grid: |
  12 5  .  .  .  .  4  .
  .  .  .  .  .  .  .  5
  8  .  .  .  .  .  5  .
  9  .  .  .  .  .  6  .
  .  .  .  8  6  .  .  .
  .  6  .  .  .  5  .  .
  .  .  3  .  .  .  .  4
  .  .  .  .  .  .  3  .
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "12, 22"
