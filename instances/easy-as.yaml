genre: easy-as
title: Easy As 1.1
source: gpasp generate easy-as --size 6x6 --difficulty medium --seed 1
letters: ABCD
grid: |
  . . . . . .
  . . . . . .
  . . D . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". C B . . ."
left: ". . A . . ."
right: ". . . . D ."
diagonals:
  r1c2 SW: B
  r1c5 SE: C
  r4c6 SW: A
  r5c1 SE: B
  r6c1 NE: D
  r6c4 NE: D
  r6c5 NE: A
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "BCADXX, CDXXBA"
