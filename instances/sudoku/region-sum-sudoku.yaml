genre: region-sum-sudoku
title: Region Sum Sudoku
source: gpasp generate region-sum-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 2 . . 8 . .
  . 5 . . 8 . . . .
  . . 8 4 . . . . .
  . . . . . . . . 7
  . . . 9 7 3 . . .
  7 . . . . . . . .
  . . . . . 2 6 . .
  . . . . 5 . . 3 .
  . . 2 . . 9 . . .
region_sum_lines:
- r1c5 r2c4 r3c4 r3c3 r4c2 r5c3
- r4c7 r5c8 r6c9 r7c8 r8c7
- r5c1 r6c1 r7c2 r8c2 r9c1
- r5c9 r4c9 r3c8 r2c8 r1c9
- r6c3 r5c2 r4c1 r3c2 r2c3
- r9c3 r8c3 r7c3 r6c2
- r9c5 r8c6 r7c6 r7c7 r6c8 r5c7
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "325164987, 791528346"
