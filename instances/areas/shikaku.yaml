genre: shikaku
title: Shikaku
source: gpasp generate shikaku --size 8x8 --difficulty medium --seed 1
grid: |
  .  10 .  8  .  .  3  2
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  7  .  .  .  6  5
  .  .  .  .  6  .  .  .
  .  .  .  .  .  .  .  .
  .  4  .  .  .  .  6  .
  .  3  .  .  .  .  4  .
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "211121, 211121"
