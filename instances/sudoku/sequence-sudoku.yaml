genre: sequence-sudoku
title: Sequence Sudoku
source: gpasp generate sequence-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 9 1 . . . . .
  7 3 8 . . . . . .
  . 2 1 . . . 8 . .
  . . . 3 . . . . .
  . . . . . . . . .
  . . . . . 1 . . .
  . . 5 . . . 9 2 .
  . . . . . . 5 4 8
  . . . . . 8 3 . .
sequence_lines:
- r2c5 r1c6 r1c7 r2c8
- r3c6 r4c5 r3c4 r2c3 r1c3
- r4c1 r5c1 r6c2 r5c3 r6c4
- r7c5 r7c6 r8c7 r9c8 r9c9
- r8c6 r8c5 r9c4 r8c3 r8c2
- r9c3 r9c2 r8c1 r7c1
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "738426159, 184367295"
