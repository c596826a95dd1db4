---
genre: suguru
title: Suguru
source: gpasp generate suguru --size 8x8 --difficulty medium --seed 1
regions: |
  A B C C C D E E
  B B F C D D D E
  B F F F D G H E
  I J F K K G H E
  I J J L K G H H
  I J L L K G H M
  I L L N K G O O
  I N N N N O O O
grid: |
  . . . . . . . .
  . . . . . 3 . 2
  . . 2 . . . . .
  . . . . . . . 4
  2 . . . . . . 2
  . . . 5 . . . .
  . . . . . . . .
  . 4 . . . . 3 .
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "13241213, 32321525"
