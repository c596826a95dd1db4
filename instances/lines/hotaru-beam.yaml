genre: hotaru-beam
title: Hotaru Beam
source: gpasp generate hotaru-beam --size 10x10 --seed 1
grid: |
  .  e  .  2S .  .  1W .  .  .
  .  .  .  .  3E .  .  .  .  s
  .  .  2S .  .  0W .  .  n  .
  .  .  .  .  0E .  .  .  .  0S
  .  .  .  0E .  0E .  .  0S .
  .  n  .  .  .  .  .  2W .  s
  .  .  .  3W .  .  w  .  1W .
  e  .  .  .  .  2W .  .  .  .
  .  3E .  .  1S .  .  2E .  1N
  0N .  e  .  .  .  n  .  .  .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "1131, 4"
