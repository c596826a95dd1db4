genre: hidato
title: Hidato 1.1
source: gpasp generate hidato --size 8x8 --seed 1
grid: |
  3  2  16 .  .  .  .  56
  1  .  .  .  .  51 .  55
  .  13 7  .  .  .  .  .
  .  .  8  19 24 48 59 .
  .  .  .  23 .  60 .  31
  .  .  .  .  .  .  30 .
  43 41 45 .  38 .  63 33
  .  .  .  39 .  35 .  .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "53789568, 26894897"
