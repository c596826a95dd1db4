---
genre: heyawake
title: Heyawake
source: gpasp generate heyawake --size 10x10 --difficulty medium --seed 2
regions: |
  A A B B C C C D E E
  A A F G C C C D H H
  A A F G I I I D J J
  K K F G I I I D J J
  K K F G L L M N N N
  K K F O L L M P P Q
  R R R O L L M P P Q
  R R R O L L M P P Q
  R R R O L L S P P Q
  T T T O U U S V V V
grid: |
  1 . . . 1 . . 1 1 .
  . . 1 . . . . . . .
  . . . . . . . . 2 .
  0 . . . . . . . . .
  . . . . . . . 1 . .
  . . . 2 . . . 2 . 2
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . 0 . . .
  . . . . 1 . . 0 . .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "OXOXXOXXXO, XXXXOXOXXX"
