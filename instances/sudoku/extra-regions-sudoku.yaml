genre: extra-regions-sudoku
title: Extra Regions Sudoku
source: gpasp generate extra-regions-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  8 4 . . . 7 . 3 1
  . 5 . . . . . . .
  . . 9 . . 4 . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . 4 . . 2 . .
  . . . . . . . 1 .
  3 1 . 6 . . . 4 8
extra_regions:
- r1c1 r1c2 r1c3 r1c4 r1c5 r2c4 r3c3 r3c4 r4c3
- r1c9 r2c9 r3c6 r3c7 r3c9 r4c7 r4c8 r4c9 r5c9
- r5c1 r6c1 r6c2 r6c3 r7c1 r7c3 r7c4 r8c1 r9c1
- r6c7 r7c6 r7c7 r8c6 r9c5 r9c6 r9c7 r9c8 r9c9
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "635942187, 921738654"
