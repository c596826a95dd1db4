genre: parity-sudoku
title: Parity Sudoku
source: gpasp generate parity-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 5 . . 3 .
  . . . 4 . . . . 5
  . . 4 . 6 . . . .
  . . 7 . . . . . .
  . 9 . 7 . 5 . 1 .
  . . . . . . 7 . .
  . . . . 8 . 4 . .
  8 . . . . 9 . . .
  . 4 . . 1 . . . .
parity_lines:
- r1c3 r1c2 r2c2
- r1c4 r2c3 r3c2 r2c1 r1c1
- r2c4 r3c3 r4c2 r5c3 r6c4
- r4c3 r4c4 r3c4 r2c5 r1c5
- r4c6 r3c6 r2c6 r1c7 r2c8
- r5c7 r6c6 r7c7 r8c8 r9c7
- r7c4 r6c3 r5c2 r4c1
- r7c6 r6c5 r5c4 r4c5 r5c6
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "367194582, 251836749"
