genre: skyscrapers
title: Skyscrapers 1.1
source: gpasp generate skyscrapers --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "2 . . 3 2 3"
bottom: "2 4 3 . 2 1"
left: "2 3 2 3 1 ."
right: "2 2 4 2 4 1"
diagonals:
  r1c1 SE: 2
  r1c2 SE: 3
  r1c2 SW: 2
  r1c3 SE: 1
  r1c3 SW: 1
  r1c4 SE: 2
  r1c5 SE: 1
  r1c5 SW: 3
  r1c6 SW: 2
  r2c1 SE: 2
  r2c6 SW: 3
  r3c1 NE: 3
  r3c1 SE: 3
  r3c6 NW: 2
  r3c6 SW: 3
  r4c1 NE: 2
  r4c1 SE: 2
  r4c6 NW: 2
  r4c6 SW: 1
  r5c1 NE: 1
  r5c1 SE: 1
  r5c6 NW: 2
  r5c6 SW: 2
  r6c2 NE: 3
  r6c2 NW: 2
  r6c3 NW: 2
  r6c4 NE: 2
  r6c4 NW: 2
  r6c5 NE: 1
  r6c5 NW: 2
  r6c6 NW: 1
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "635412, 421356"
