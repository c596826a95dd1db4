genre: makodoku
title: Makodoku
source: gpasp generate makodoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . 1 .
  . . . . 4 . . . .
  . . . . . . . . .
  . . . . 8 . . . .
  . 5 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
crosses:
- r1c1 r2c1
- r1c4 r1c5
- r1c5 r1c6
- r1c6 r1c7
- r1c6 r2c6
- r2c1 r2c2
- r2c1 r3c1
- r2c8 r3c8
- r3c7 r3c8
- r3c8 r3c9
- r3c8 r4c8
- r3c9 r4c9
- r4c2 r5c2
- r4c5 r4c6
- r4c8 r4c9
- r4c9 r5c9
- r5c1 r5c2
- r5c1 r6c1
- r5c2 r5c3
- r5c2 r6c2
- r5c4 r6c4
- r6c3 r6c4
- r6c3 r7c3
- r6c4 r6c5
- r6c4 r7c4
- r6c8 r6c9
- r6c9 r7c9
- r7c2 r7c3
- r7c3 r7c4
- r7c3 r8c3
- r7c5 r8c5
- r8c4 r8c5
- r8c5 r8c6
- r8c5 r9c5
- r8c7 r9c7
- r9c2 r9c3
- r9c6 r9c7
- r9c7 r9c8
pluses:
- r1c2 r2c2
- r1c8 r2c8
- r2c2 r2c3
- r2c8 r2c9
- r3c5 r4c5
- r3c7 r4c7
- r4c1 r5c1
- r4c4 r4c5
- r4c6 r4c7
- r4c6 r5c6
- r5c3 r6c3
- r5c9 r6c9
- r7c2 r8c2
- r7c6 r7c7
- r7c7 r8c7
- r8c2 r8c3
- r8c2 r9c2
- r8c3 r8c4
- r8c3 r9c3
- r8c4 r9c4
- r8c7 r8c8
- r9c3 r9c4
- r9c4 r9c5
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "568421739, 936217458"
