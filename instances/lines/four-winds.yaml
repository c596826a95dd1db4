genre: four-winds
title: Four Winds
source: gpasp generate four-winds --size 8x8 --difficulty medium --seed 1
grid: |
  .  .  2  .  2  .  .  .
  .  1  .  .  .  7  .  5
  .  .  4  .  .  .  .  .
  .  .  .  .  1  .  3  .
  .  .  1  .  .  .  .  .
  .  2  .  .  1  .  .  .
  4  .  .  10 .  .  1  .
  .  .  1  .  .  3  .  .
dots: [r3c2, r3c7, r5c1, r6c4, r6c6, r6c8]
expect:
  count: 1
  answer: "440735"
