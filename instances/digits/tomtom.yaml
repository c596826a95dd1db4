---
genre: tomtom
title: TomTom
source: gpasp generate tomtom --size 6x6 --difficulty medium --seed 1
grid: |
  . . . . 1 .
  . . . . . 4
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
cages:
  r1c1 r2c1: "2-"
  r1c2 r2c2 r3c1 r3c2: "15+"
  r1c3 r1c4 r1c5: "10x"
  r1c6 r2c6: "2-"
  r2c3 r3c3 r3c4 r4c3: "60x"
  r2c4 r2c5: "1-"
  r3c5 r4c4 r4c5: "108x"
  r3c6 r4c6: "1-"
  r4c1 r4c2: "3-"
  r5c1 r5c2 r5c3: "9+"
  r5c4 r6c4 r6c5: "12+"
  r5c5 r5c6 r6c6: "12+"
  r6c1: 2
  r6c2 r6c3: "6/"
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "524631, 216453"
