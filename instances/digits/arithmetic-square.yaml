genre: arithmetic-square
title: Arithmetic Square 1.1
source: gpasp generate arithmetic-square --size 3x3 --seed 1
plus: [r1c1 r1c2, r1c2 r2c2, r2c1 r3c1, r2c2 r3c2]
minus: [r1c2 r1c3, r2c2 r2c3, r3c1 r3c2, r3c2 r3c3]
times: [r1c1 r2c1, r2c1 r2c2]
divide: [r1c3 r2c3, r2c3 r3c3]
right: "5 1 -8"
bottom: "38 16 1"
grid: |
  . . .
  . . .
  . . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "768, 514"
