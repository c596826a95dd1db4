genre: split-sums-sudoku
title: Split Sums Sudoku
source: gpasp generate split-sums-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 7 8 5 . . . .
  . . . 9 . . . . .
  2 9 . . . . . . 7
  9 . . . . . . 1 8
  3 2 4 . . . 5 7 6
  5 8 . . . . . . 3
  8 . . . . . . 2 4
  . . . . . 8 . . .
  . . . . 6 1 8 . .
split_lines:
- r2c7 r3c8 r2c9
- r4c4 r5c4 r6c5
- r4c5 r5c5 r6c6 r6c7 r7c7
- r4c6 r3c7 r4c8
- r7c3 r7c4 r6c4 r5c3
- r8c7 r9c8 r8c9 r7c8 r6c9
- r9c3 r8c2 r7c2 r6c3
- r9c5 r9c4 r8c4 r8c5 r7c6
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "637852941, 145976382"
