---
genre: nanro
title: Nanro
source: gpasp generate nanro --size 10x10 --difficulty medium --seed 1
regions: |
  A A B B B C D D E E
  A F F F C C D E E E
  A F F G H D D D E E
  I I G G H J J J K K
  I I G G G L L K K K
  I I G M M M L L K N
  O I P P M Q Q Q K N
  O R R R M S Q Q T T
  O R R R M S Q Q T T
  U U U R S S S S S T
grid: |
  . . 1 . . . 5 . . .
  . . . . . 1 . . 4 .
  2 . 3 2 . . . . 4 .
  . . . . 1 3 . . . .
  5 . . . . . . . . 5
  . . 2 . . 5 2 . . 1
  . . . . . . . 2 . .
  . . 6 . . . . . . .
  . . . . . 4 . . . 3
  1 . . . 4 4 . 4 . .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "2X1X5XX25X, X6665XXX3X"
