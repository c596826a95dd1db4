genre: double-choco
title: Double Choco 2.1
source: gpasp generate double-choco --size 8x8 --seed 2
grey:
- r1c1
- r1c3
- r2c1
- r2c2
- r2c3
- r2c4
- r2c7
- r2c8
- r3c1
- r3c3
- r3c4
- r3c5
- r4c3
- r4c4
- r4c5
- r5c2
- r5c3
- r5c4
- r5c5
- r6c3
- r6c5
- r6c6
- r6c7
- r7c2
- r7c3
- r7c6
- r7c7
- r8c2
- r8c5
- r8c6
- r8c7
- r8c8
grid: |
  . . . . . 3 2 .
  . . . . . . . .
  . . . . . . . .
  3 . 5 2 5 . . .
  . . . . . 2 . .
  . . . . . . 3 3
  . . . . . . . .
  . . 2 . 1 3 . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "242, 2132"
