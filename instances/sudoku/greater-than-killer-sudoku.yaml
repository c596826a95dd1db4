genre: greater-than-killer-sudoku
title: Greater Than Killer Sudoku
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
  r1c1 r1c2: 10
  r1c3 r2c3: 12
  r1c4 r1c5 r1c6 r2c5: 22
  r1c7 r1c8 r1c9: 6
  r2c1 r2c2 r3c1: "?"
  r2c4 r3c3 r3c4 r4c4 r4c5: "?"
  r2c6 r3c5 r3c6: 8
  r2c7 r2c8 r2c9 r3c9: 23
  r3c2 r4c2: 9
  r3c7 r3c8: "?"
  r4c1 r5c1 r6c1: 15
  r4c3 r5c3 r6c3: 7
  r4c6 r5c6: 7
  r4c7 r4c8: 15
  r4c9 r5c8 r5c9: 14
  r5c2 r6c2: 15
  r5c4 r5c5: 14
  r5c7 r6c7: 6
  r6c4 r6c5 r6c6 r7c5: 23
  r6c8 r7c7 r7c8 r8c8: "?"
  r6c9 r7c9 r8c9: 11
  r7c1 r8c1 r9c1: "?"
  r7c2 r8c2: 8
  r7c3 r7c4: 7
  r7c6 r8c6 r8c7: 21
  r8c3 r8c4: 10
  r8c5 r9c5: 12
  r9c2 r9c3 r9c4: 12
  r9c6 r9c7 r9c8 r9c9: 24
greater_cages:
- r2c1 r1c1
- r2c2 r2c3
- r2c4 r1c4
- r2c4 r2c3
- r2c7 r3c7
- r3c1 r4c1
- r3c4 r3c5
- r3c7 r3c6
- r6c1 r7c1
- r6c8 r6c7
- r7c1 r7c2
- r9c1 r9c2
- r9c8 r8c8
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "649587321, 873921645"
