genre: str8ts
title: Str8ts 1.1
source: gpasp generate str8ts --size 9x9 --seed 1
grid: |
  x  3  .  x  6  .  .  4  .
  1  .  x  x  .  .  .  6  .
  .  x  4  x  .  x  x1 .  .
  x  .  .  2  .  x6 .  .  .
  .  9  .  .  1  .  .  .  .
  .  .  .  x  .  .  .  .  x
  .  6  x  x  .  x  4  x  1
  .  .  .  .  .  x  x  1  .
  .  .  .  .  7  x  .  .  x
answer_lines: [row 3, row 9]
expect:
  count: 1
  answer: "2X4X8XX76, 85967X32X"
