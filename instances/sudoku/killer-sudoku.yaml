---
genre: killer-sudoku
title: Killer Sudoku
source: gpasp generate killer-sudoku --size 9x9 --difficulty medium --seed 1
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
cages:
  r1c1 r2c1 r2c2: 6
  r1c2 r1c3: 13
  r1c4 r1c5 r1c6: 16
  r1c7 r2c6 r2c7 r3c7: 22
  r1c8 r2c8: 9
  r1c9 r2c9: 12
  r2c3 r2c4 r3c3 r3c4: 25
  r2c5 r3c5 r3c6: 9
  r3c1 r3c2: 17
  r3c8 r3c9: 6
  r4c1 r5c1 r5c2 r6c1: 23
  r4c2 r4c3 r5c3: 9
  r4c4 r4c5 r4c6 r5c5: 15
  r4c7 r4c8: 12
  r4c9 r5c9: 16
  r5c4 r6c4: 10
  r5c6 r6c5 r6c6: 20
  r5c7 r5c8: 8
  r6c2 r6c3 r7c2: 16
  r6c7 r6c8 r6c9: 9
  r7c1 r8c1 r8c2: 12
  r7c3: 8
  r7c4 r7c5: 12
  r7c6 r7c7 r8c6 r8c7: 24
  r7c8 r8c8: 14
  r7c9 r8c9 r9c7 r9c8 r9c9: 22
  r8c3: 2
  r8c4 r8c5 r9c4: 8
  r9c1 r9c2 r9c3: 20
  r9c5 r9c6: 10
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "984762315, 249687531"
