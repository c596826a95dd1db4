genre: greater-than-sudoku
title: Greater Than Sudoku
source: gpasp generate greater-than-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 2
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  7 . . . . . . . 3
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 . . . . . . . .
greater:
- r1c2 r2c2
- r1c7 r1c8
- r1c8 r1c9
- r2c4 r1c4
- r2c5 r1c5
- r2c6 r1c6
- r2c6 r2c5
- r2c6 r3c6
- r2c7 r2c6
- r2c8 r2c9
- r2c8 r3c8
- r3c2 r3c3
- r3c3 r3c4
- r3c4 r2c4
- r3c9 r2c9
- r3c9 r4c9
- r4c1 r3c1
- r4c1 r4c2
- r4c6 r5c6
- r4c8 r4c9
- r5c5 r4c5
- r5c6 r5c7
- r6c2 r6c3
- r6c3 r7c3
- r6c5 r5c5
- r7c2 r6c2
- r7c5 r7c4
- r7c6 r6c6
- r7c7 r7c6
- r7c8 r6c8
- r7c8 r8c8
- r7c9 r7c8
- r8c1 r7c1
- r8c2 r8c1
- r8c5 r7c5
- r8c5 r8c6
- r8c6 r9c6
- r8c9 r9c9
- r9c2 r8c2
- r9c2 r9c3
- r9c5 r8c5
answer_lines: [row 4, row 8]
expect:
  count: 1
  answer: "643719285, 487953126"
