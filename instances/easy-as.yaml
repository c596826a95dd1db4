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
top: A A C . . .
diagonals:
  r1c1 SE: B
  r1c2 SE: C
  r1c5 SE: B
  r4c1 NE: B
  r4c6 NW: D
  r5c1 NE: D
  r6c1 NE: C
  r6c4 NW: B
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "AXXDCB, DBAXXC"
