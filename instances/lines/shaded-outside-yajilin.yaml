---
genre: shaded-outside-yajilin
title: Shaded Outside Yajilin
source: gpasp generate shaded-outside-yajilin --size 8x8 --seed 1
grid: |
  0S 2E .  .  .  .  2W 0S
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  0N .  .  .  1S .  .  .
  .  .  .  0N .  .  .  .
  .  .  .  .  .  .  .  .
  0E .  .  .  .  .  .  0N
  1E .  .  .  .  .  .  1W
expect:
  count: 1
  answer: "30025407"
