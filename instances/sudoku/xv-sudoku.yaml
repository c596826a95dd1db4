genre: xv-sudoku
title: XV Sudoku
source: gpasp generate xv-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 2 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 9 . . . .
x_sums:
- r1c5 r1c6
- r2c4 r3c4
- r3c2 r4c2
- r4c1 r4c2
- r4c4 r5c4
- r4c6 r5c6
- r5c2 r5c3
- r6c2 r6c3
- r6c4 r6c5
- r6c7 r7c7
- r6c9 r7c9
- r7c3 r8c3
- r7c4 r8c4
- r7c5 r7c6
- r8c1 r9c1
- r8c2 r9c2
- r8c5 r9c5
- r8c6 r9c6
v_sums: [r1c4 r1c5, r1c8 r2c8, r3c1 r3c2, r3c1 r4c1, r3c4 r3c5, r6c5 r6c6, r7c3 r7c4, r7c6 r7c7]
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "236145798, 371689425"
