genre: mathrax
title: Mathrax 1.1
source: gpasp generate mathrax --size 7x7 --seed 1
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
mathrax:
  r1c1: "1-"
  r1c2: "7+"
  r1c4: "10+"
  r1c6: "6+"
  r2c1: "2-"
  r2c2: "4-"
  r2c4: "6x"
  r3c2: "1-"
  r3c4: "1/"
  r4c1: "1-"
  r4c3: "1-"
  r5c2: "1-"
  r5c3: "6+"
  r5c5: "1/"
  r6c2: o
  r6c4: "10+"
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "3657412, 5741263"
