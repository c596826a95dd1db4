genre: digit-grid
title: Digit Grid
source: gpasp generate digit-grid --size 6x9 --difficulty easy --seed 1
grid: |
  . 2 . 5 8 . . . 6
  3 . 5 . . 1 . 7 .
  . 8 9 3 6 . . 1 5
  5 3 . . 2 9 6 4 .
  . 4 . 8 . . 3 . 7
  7 . . . 3 5 . 9 .
areas:
- r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3
- r1c4 r1c5 r1c6 r2c4 r2c5 r2c6 r3c4 r3c5 r3c6
- r1c7 r1c8 r1c9 r2c7 r2c8 r2c9 r3c7 r3c8 r3c9
- r4c1 r4c2 r4c3 r5c1 r5c2 r5c3 r6c1 r6c2 r6c3
- r4c4 r4c5 r4c6 r5c4 r5c5 r5c6 r6c4 r6c5 r6c6
- r4c7 r4c8 r4c9 r5c7 r5c8 r5c9 r6c7 r6c8 r6c9
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "365291478, 716435892"
