genre: sashigane
title: Sashigane
source: gpasp generate sashigane --size 10x10 --seed 1
grid: |
  .  .  .  .  .  .  .  .  .  14
  >  .  .  .  .  .  .  .  .  .
  .  .  ^  .  <  .  v  .  .  .
  .  v  .  .  >  .  .  .  .  .
  .  .  .  .  .  .  5  o  .  .
  .  .  10 .  .  .  .  .  .  .
  ^  .  .  .  <  .  .  .  .  .
  4  <  3  .  5  .  .  .  .  .
  .  v  .  .  .  v  .  .  .  .
  .  .  .  .  .  .  .  ^  >  .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "1441, 22411"
