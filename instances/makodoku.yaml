genre: makodoku
title: Makodoku 1.1
source: gpasp generate makodoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . 1 .
  . . . . . . . . .
  . . . . . 8 . . .
  . . . . . . . . .
  . . . 2 . . . . .
  . . . . . . . . .
  . 8 . . . . . . .
  . . . . . . . . .
crosses:
- r1c1 r1c2
- r1c2 r1c3
- r1c2 r2c2
- r1c5 r2c5
- r1c8 r2c8
- r2c2 r3c2
- r2c4 r3c4
- r2c5 r3c5
- r2c7 r2c8
- r2c8 r2c9
- r2c8 r3c8
- r3c1 r4c1
- r3c3 r3c4
- r3c4 r3c5
- r3c4 r4c4
- r3c8 r4c8
- r4c1 r4c2
- r4c1 r5c1
- r4c7 r5c7
- r4c8 r4c9
- r5c1 r5c2
- r5c5 r6c5
- r5c6 r5c7
- r5c7 r5c8
- r5c7 r6c7
- r6c4 r6c5
- r6c4 r7c4
- r6c5 r6c6
- r6c5 r7c5
- r6c9 r7c9
- r7c3 r8c3
- r7c7 r8c7
- r7c8 r7c9
- r7c9 r8c9
- r8c2 r8c3
- r8c3 r8c4
- r8c3 r9c3
- r8c6 r8c7
- r8c6 r9c6
- r9c3 r9c4
- r9c5 r9c6
- r9c6 r9c7
pluses:
- r1c5 r1c6
- r1c8 r1c9
- r1c9 r2c9
- r2c2 r2c3
- r2c4 r2c5
- r3c2 r3c3
- r3c2 r4c2
- r3c3 r4c3
- r3c8 r3c9
- r3c9 r4c9
- r4c2 r4c3
- r4c2 r5c2
- r4c7 r4c8
- r4c8 r5c8
- r5c1 r6c1
- r5c4 r6c4
- r5c5 r5c6
- r5c6 r6c6
- r6c6 r6c7
- r6c7 r7c7
- r7c3 r7c4
- r7c6 r7c7
- r7c6 r8c6
- r8c1 r9c1
- r8c5 r8c6
- r8c7 r8c8
- r8c8 r9c8
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "249563178, 574396281"
