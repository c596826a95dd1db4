genre: parity-sudoku
title: Parity Sudoku 1.1
source: gpasp generate parity-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 3 . . 1 .
  6 . . . . . . . .
  . . 3 . . . . . .
  . . . . 2 . . . .
  . 5 . 8 . 1 . 6 .
  . . . . 6 . . . .
  . . . . . . 9 . .
  . . . . . . . . 8
  . 9 . . 5 . . . .
parity_lines:
- r3c2 r4c3 r3c4 r2c3
- r4c1 r3c1 r2c2 r3c3
- r4c6 r3c7 r4c8 r5c9 r6c8
- r4c9 r3c8 r2c8 r2c9
- r5c3 r5c2 r4c2
- r7c1 r6c2 r7c3 r8c3 r9c4
- r8c8 r7c7 r6c6 r7c5
- r9c8 r9c7 r8c7 r7c6 r8c5
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "614287593, 572149638"
