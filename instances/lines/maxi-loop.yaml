genre: maxi-loop
title: Maxi Loop
source: gpasp generate maxi-loop --size 10x10 --seed 1
regions: |
  A A A B B B C C C C
  A D D E B F F G G H
  D D D E B I F G G H
  J D D E B I F K K L
  J J J J M M N N N L
  J O O P Q R R R R L
  S T T P Q U R V V V
  S T W W W U X Y Y Z
  S S S W X X X Y Z Z
  S S W W W X X Y Z Z
grid: |
  3 . . 3 . . 4 . . .
  . 3 . 3 . 3 . 4 . 1
  . . . . . 2 . . . .
  . . . . . . . 2 . 3
  . . . . 2 . 1 . . .
  . 2 . 2 1 2 . . . .
  5 3 . . . . . 1 . .
  . . 3 . . . 6 2 . .
  . . . . . . . . . .
  . . . . . . . . . .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "11, 2"
