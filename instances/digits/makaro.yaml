genre: makaro
title: Makaro
source: gpasp generate makaro --size 10x10 --seed 1
regions: |
  . A B B B C D D E .
  A A A B . C D . E E
  F . G H C C . I J J
  . G G H H C K I L J
  M G N H . O O L L L
  M . N N P O . L Q R
  M N N . P P S Q Q R
  T U U V V W S S R R
  T U V V W W S . R .
  T T . V X W . Y Y Y
grid: |
  v . . . 3 . . . . <
  . . 4 . > 5 . > . .
  . ^ . . . . ^ . . .
  > . . 1 . . . . . .
  . . . 3 < . . 5 4 .
  3 ^ . . . . ^ . . .
  . . 4 < . . . . . 5
  1 . . . . . 1 . . .
  . . 3 5 . . . ^ 3 ^
  . . > . . . ^ 1 . .
answer_lines: [row 3, row 10]
expect:
  count: 1
  answer: "1X1431X123, 23X412X123"
