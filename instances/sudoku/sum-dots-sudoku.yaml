genre: sum-dots-sudoku
title: Sum Dots Sudoku
source: gpasp generate sum-dots-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . 4
  1 . . . . 3 . 2 .
  . . . . . . . . 1
  . . . . . . . . .
  7 . . . . . . . .
  . 1 . 2 . . . . 3
  2 . . . . . . . .
  . . . . . . . . .
sum_dots:
- r1c2 r1c3
- r1c8 r1c9
- r2c9 r3c9
- r3c5 r3c6
- r3c5 r4c5
- r3c7 r3c8
- r3c7 r4c7
- r3c8 r4c8
- r4c3 r5c3
- r4c4 r4c5
- r4c7 r4c8
- r5c5 r6c5
- r6c7 r7c7
- r7c1 r7c2
- r8c2 r9c2
- r8c5 r8c6
- r8c7 r8c8
- r8c9 r9c9
- r9c7 r9c8
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "756129348, 269381457"
