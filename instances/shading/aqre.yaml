genre: aqre
title: Aqre
source: gpasp generate aqre --size 10x10 --seed 3
regions: |
  A A B B B B B C C C
  A A A D B E C C C F
  A G G D E E E C F F
  H H I I J J E F F F
  K K L M M E E N N F
  K K L O O P Q Q R R
  S S T U U P Q Q Q V
  S W T U X Y Q Q V V
  S W T Z X Y Y Y V V
  W W Z Z X X Y Y V V
grid: |
  0 . . . . . . 4 . .
  . . . 1 . 4 . . . 4
  . . . . . . . . . .
  . . . . . . . . . .
  4 . . . . . . 0 . .
  . . . 0 . . 7 . 0 .
  1 . 3 2 . . . . . .
  . . . . . 0 . . . .
  . . . 1 . . . . . .
  . . . . . . . . . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "XOOXOOXOOX, OXOOOXXXOO"
