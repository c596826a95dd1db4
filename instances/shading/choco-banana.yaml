---
genre: choco-banana
title: Choco Banana
source: gpasp generate choco-banana --size 7x7 --difficulty easy --seed 3
grid: |
  . . . . . . .
  . . 8 . 8 . .
  5 8 5 . 6 . .
  . . . . 6 . .
  . . . . . . .
  . . . . . . 2
  5 . . . 1 . .
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "OOOXXOO, OXOXOXO"
