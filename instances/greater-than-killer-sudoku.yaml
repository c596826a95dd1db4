---
genre: greater-than-killer-sudoku
title: Greater Than Killer Sudoku 1.1
source: gpasp generate greater-than-killer-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
compared_cages:
  r1c1 r1c2: 7
  r1c3 r2c3: 15
  r1c4 r1c5 r1c6 r2c5: 22
  r1c7 r1c8 r1c9: 11
  r2c1 r2c2 r3c1: 14
  r2c4 r3c3 r3c4 r4c4 r4c5: 25
  r2c6 r3c5 r3c6: 13
  r2c7 r2c8 r2c9 r3c9: 23
  r3c2 r4c2: 14
  r3c7 r3c8: 11
  r4c1 r5c1 r6c1: 18
  r4c3 r5c3 r6c3: 15
  r4c6 r5c6: 9
  r4c7 r4c8: 7
  r4c9 r5c8 r5c9: 11
  r5c2 r6c2: 6
  r5c4 r5c5: 14
  r5c7 r6c7: 11
  r6c4 r6c5 r6c6 r7c5: 15
  r6c8 r7c7 r7c8 r8c8: 24
  r6c9 r7c9 r8c9: 14
  r7c1 r8c1 r9c1: 16
  r7c2 r8c2: 14
  r7c3 r7c4: 3
  r7c6 r8c6 r8c7: 11
  r8c3 r8c4: 11
  r8c5 r9c5: 11
  r9c2 r9c3 r9c4: 10
  r9c6 r9c7 r9c8 r9c9: 30
greater_cages:
- r1c3 r1c2
- r1c4 r1c3
- r1c6 r1c7
- r1c6 r2c6
- r2c1 r1c1
- r2c2 r1c2
- r2c3 r2c2
- r2c4 r1c4
- r2c4 r2c3
- r2c4 r2c5
- r2c5 r2c6
- r2c5 r3c5
- r2c7 r1c7
- r2c7 r2c6
- r2c7 r3c7
- r2c8 r1c8
- r2c8 r3c8
- r2c9 r1c9
- r3c3 r2c3
- r3c3 r3c2
- r3c3 r4c3
- r3c4 r3c5
- r3c6 r3c7
- r3c6 r4c6
- r3c7 r4c7
- r3c8 r4c8
- r3c9 r3c8
- r3c9 r4c9
- r4c1 r3c1
- r4c1 r4c2
- r4c2 r5c2
- r4c3 r4c2
- r4c4 r4c3
- r4c4 r5c4
- r4c5 r3c5
- r4c5 r4c6
- r4c5 r5c5
- r4c6 r4c7
- r4c9 r4c8
- r5c1 r5c2
- r5c3 r5c2
- r5c3 r5c4
- r5c5 r5c6
- r5c7 r4c7
- r5c7 r5c6
- r5c8 r4c8
- r6c1 r6c2
- r6c1 r7c1
- r6c3 r6c2
- r6c3 r7c3
- r6c4 r5c4
- r6c4 r7c4
- r6c5 r5c5
- r6c6 r5c6
- r6c6 r6c7
- r6c6 r7c6
- r6c8 r5c8
- r6c8 r6c7
- r6c8 r6c9
- r6c9 r5c9
- r7c1 r7c2
- r7c2 r6c2
- r7c2 r7c3
- r7c5 r7c4
- r7c5 r7c6
- r7c5 r8c5
- r7c7 r6c7
- r7c7 r7c6
- r7c7 r8c7
- r7c8 r7c9
- r8c1 r8c2
- r8c2 r8c3
- r8c2 r9c2
- r8c3 r7c3
- r8c3 r9c3
- r8c4 r7c4
- r8c4 r9c4
- r8c8 r8c7
- r8c8 r8c9
- r9c1 r9c2
- r9c5 r9c4
- r9c6 r8c6
- r9c6 r9c5
- r9c7 r8c7
- r9c8 r8c8
- r9c9 r8c9
equal_cages: [r2c2 r3c2, r3c1 r3c2, r5c7 r5c8, r6c3 r6c4, r8c4 r8c5, r8c5 r8c6]
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "581239476, 167952348"
