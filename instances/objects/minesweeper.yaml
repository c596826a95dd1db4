---
genre: minesweeper
title: Minesweeper
source: gpasp generate minesweeper --size 8x8 --difficulty medium --seed 2
grid: |
  1 1 . . 3 . 3 .
  . . 3 . . . . 2
  . . 2 1 . . . 2
  . . . . . . 4 1
  . . 2 . 2 . . .
  . . . . . 3 . .
  2 . . . . . 3 .
  . . 3 . 1 1 . 1
mines: 19
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "XOXXXOOX, XXOXXXOX"
