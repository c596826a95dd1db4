genre: shimaguni
title: Shimaguni
source: gpasp generate shimaguni --size 10x10 --seed 2
regions: |
  A A A B B B C C C C
  A A B B D B C C C C
  E E E D D D F G G C
  H H H H H D F F G G
  I I I H J D F F F K
  I I I J J D F L K K
  M I J J J D L L K N
  M M O P J J L L N N
  M O O P P L L L Q Q
  M O P P Q Q Q Q Q Q
grid: |
  . . . 1 . . 6 . . .
  . . . . . . . . . .
  . . . . . . . . . .
  2 . . . . . . . . .
  3 . . . . . . . . .
  . . . . . . . 8 . .
  2 . . . . . . . . .
  . . 1 3 . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "OOXOXXOXXO, XOXXOXXOXO"
