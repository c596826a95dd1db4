genre: easy-as
title: Easy As
source: gpasp generate easy-as --size 6x6 --difficulty medium --seed 1
letters: ABCD
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". C . C . ."
bottom: ". . B . . ."
right: ". A . . . ."
diagonals:
  r3c1 NE: A
  r3c6 NW: B
  r3c6 SW: B
  r4c1 SE: D
  r4c6 SW: C
  r5c6 NW: B
  r6c2 NW: C
  r6c4 NE: B
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "XBDCAX, AXCXDB"
