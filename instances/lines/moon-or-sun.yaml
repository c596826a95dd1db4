genre: moon-or-sun
title: Moon or Sun
source: gpasp generate moon-or-sun --size 10x10 --seed 1
regions: |
  A A B B C C C C C D
  A A A B C C C D D D
  E A A B F C F D D D
  E E A F F F F D G H
  I E A J F F K G G H
  I I J J J F K K G H
  I J J J J L K M N H
  I I O O J L M M N N
  I O O O L L L M P P
  I I O O O O L M P P
grid: |
  m . s . s . . . . s
  . m . . . . m . . .
  s s s . m s . . m m
  s m . s . . . . s .
  . m s . . m . . m m
  . . m m s . . s . .
  m s m . m . m . s s
  . s m . m . s . m .
  m m . . m . s s . .
  . . . s . m s m s s
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "113, 132"
