genre: double-back
title: Double Back
source: gpasp generate double-back --size 7x7 --difficulty medium --seed 1
regions: |
  A A B B C C C
  A A D D D C C
  A E . F G H C
  I E F F G H .
  I J J F G H H
  I K K F L H H
  . K L L L L H
grid: |
  . . . . . . .
  . . . . . . .
  . . x . . . .
  . . . . . . x
  . . . . . . .
  . . . . . . .
  x . . . . . .
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "111, 111"
