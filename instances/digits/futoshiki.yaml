genre: futoshiki
title: Futoshiki
source: gpasp generate futoshiki --size 7x7 --difficulty medium --seed 1
greater:
- r1c5 r1c6
- r1c7 r2c7
- r2c1 r1c1
- r2c1 r2c2
- r2c2 r1c2
- r2c3 r2c2
- r2c4 r1c4
- r2c4 r3c4
- r2c5 r3c5
- r2c7 r3c7
- r3c1 r3c2
- r3c2 r3c3
- r4c2 r4c1
- r4c4 r4c3
- r5c2 r5c3
- r5c3 r5c4
- r5c4 r4c4
- r5c6 r6c6
- r6c1 r7c1
- r6c5 r5c5
- r6c5 r6c4
- r6c7 r6c6
- r7c3 r6c3
- r7c4 r7c3
- r7c6 r7c5
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . 7 . . . . 1
  . . . . . . .
  6 . . . . . .
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "3256714, 7631425"
