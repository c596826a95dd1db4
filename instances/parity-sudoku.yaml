genre: parity-sudoku
title: Parity Sudoku
source: gpasp generate parity-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 7 . . 3 .
  . . 2 4 . . . . 8
  . . 1 . . 9 2 . .
  . . . . . . . . .
  . 6 . 7 . 8 . 1 .
  . . . . . . . . .
  . . 4 9 . . 5 . .
  1 . . . . 7 4 . .
  . 8 . . 2 . . . .
parity_lines:
- r1c4 r2c4 r3c5 r4c5 r5c5
- r4c1 r3c2 r2c2 r1c2 r1c3
- r4c8 r5c9 r6c8 r7c8 r8c9
- r5c6 r4c6 r3c7
- r5c7 r6c6 r7c7 r8c6 r7c5
- r6c4 r5c3 r4c2 r3c3
- r7c2 r6c1 r5c2 r6c3 r7c3
- r9c4 r8c5 r7c4 r8c3 r8c2
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "317562849, 248193765"
