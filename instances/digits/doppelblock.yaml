---
genre: doppelblock
title: Doppelblock
source: gpasp generate doppelblock --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "8 3 3 . 3 ."
left: "6 . 9 2 . 0"
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "31XX42, 43X2X1"
