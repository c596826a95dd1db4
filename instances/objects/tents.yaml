---
genre: tents
title: Tents
source: gpasp generate tents --size 8x8 --difficulty medium --seed 2
grid: |
  . t . . t . . .
  . . . . . . . .
  . . . . t t . t
  t . . . . . . .
  . . . . . t . .
  t . . . t . . .
  . . . . t . . .
  . . . t . . t .
top: "1 2 0 . . 2 . ."
left: "1 . 1 1 2 . . ."
expect:
  count: 1
  answer: "42425018"
