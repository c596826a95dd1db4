genre: skyscrapers
title: Skyscrapers
source: gpasp generate skyscrapers --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". . . . . 2"
left: "2 3 . 1 4 ."
right: ". 3 4 3 . ."
diagonals:
  r1c3 SE: 1
  r1c3 SW: 1
  r1c4 SE: 2
  r1c5 SE: 2
  r3c6 SW: 2
  r4c6 NW: 3
  r6c3 NE: 3
  r6c5 NW: 3
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "436125, 251643"
