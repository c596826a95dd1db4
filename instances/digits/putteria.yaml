genre: putteria
title: Putteria
source: gpasp generate putteria --size 8x8 --seed 1
regions: |
  A A A B C C D E
  F G H B C C D E
  F G H B I I D D
  F H H J J J J K
  L H M M N N K K
  L M M M O O O K
  L L P Q Q Q R R
  P P P S S T T T
grid: |
  . . . . x . . .
  . . . . . . . .
  . . . . . . . x
  . . . . . . . .
  . x x . . . . .
  . . . x . . . x
  x x . . . . . .
  . . . . . . . .
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "XX3XX4X2, 3XXXX2XX"
