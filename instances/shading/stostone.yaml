genre: stostone
title: Stostone
source: gpasp generate stostone --size 8x8 --seed 2
regions: |
  A A A A B B C C
  D D A A A B E C
  F D A A G E E E
  F H H H G E E E
  F F H H G G G G
  H H H H I I I I
  H J J J K K I I
  J J J J K K K K
grid: |
  6 . . . . . 2 .
  . . . . . . . .
  3 . . . 2 . . .
  . 2 . . . . . .
  . . . . . . . .
  . . . . 5 . . .
  . . . . . . . .
  . . . . . . . .
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "XOXXOXOX, XXOXOXOO"
