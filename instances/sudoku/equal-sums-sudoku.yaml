genre: equal-sums-sudoku
title: Equal Sums Sudoku
source: gpasp generate equal-sums-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 . . . 9 . . . 5
  . . . 6 7 . . 4 2
  . . . 5 . . 1 . 9
  . . . . . 6 7 . 3
  . . 4 . . . 2 . .
  6 . 3 2 . . . . .
  4 . 2 . . 5 . . .
  3 8 . . 6 7 . . .
  9 . . . 2 . . . 8
equal_sum_lines:
- r1c2 r2c2 r2c3
- r2c1 r3c1 r3c2 r3c3
- r2c6 r3c5 r4c4 r5c5 r6c6
- r4c1 r4c2 r5c2 r6c3 r7c4
- r5c1 r6c2 r7c3 r8c4 r9c5
- r5c6 r4c6 r3c7 r2c7 r1c6
- r6c5 r5c4 r4c3
- r8c1 r7c1 r7c2 r8c2 r8c3
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "241893675, 412385967"
