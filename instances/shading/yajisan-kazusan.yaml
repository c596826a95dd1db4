genre: yajisan-kazusan
title: Yajisan-Kazusan
source: gpasp generate yajisan-kazusan --size 10x10 --seed 2
grid: |
  5S 2S .  1W .  .  2S .  0W 0S
  .  .  4S .  .  .  3W 2E .  .
  .  .  .  .  4S .  .  2S 0S 3W
  .  .  .  .  .  .  .  .  .  .
  .  .  .  .  1N 3E 0E .  .  .
  2S .  .  0S .  .  .  2N .  .
  1E .  .  .  .  0W .  5W 1W 0S
  .  3E 0W .  .  3W .  .  3N .
  3E .  3E .  .  5N .  1E .  .
  3N .  1E 0E 2N .  .  0E .  1W
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "XOXXXXXOXX, XXOXXOXXXX"
