genre: makaro
title: Makaro
source: gpasp generate makaro --size 10x10 --seed 1
regions: |
  A . B B B B C C . D
  A A E E . B F C C D
  A G E E H F F F D D
  . G I I H H F J . D
  K K I I L L L J M M
  K K N I . L O O O M
  K N N P P Q Q . O M
  R . N P S Q T U O .
  R V . P S Q T U U U
  V V V P . Q T W W .
grid: |
  4 > . 3 . . . . > .
  . . . . > . . 1 . .
  . . 3 . . 4 . . . 1
  v 2 . . . . . . > .
  . 5 1 5 . . . . . .
  . 3 . . v 2 . . . .
  . . . . . 5 . > 2 3
  . ^ . 3 1 . . . . v
  . 2 v . . 4 . . . .
  3 . . . > . . . . ^
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "4X531423X5, X2423251X4"
