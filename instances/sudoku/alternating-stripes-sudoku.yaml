genre: alternating-stripes-sudoku
title: Alternating Stripes Sudoku
source: gpasp generate alternating-stripes-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 4 . 6 . . . 7 8
  8 . . . . 2 . . 4
  . 6 . 5 . . . 2 .
  7 . . . . 3 . . .
  . 9 . . . . . 8 .
  . . . 8 . . . . 9
  . 7 . . . 4 . 6 .
  4 . . 3 . . . . 5
  6 1 . . . 9 . 4 7
stripes:
- r2c7 r3c6 r4c5 r4c4 r3c3
- r3c1 r2c2 r1c1
- r4c2 r5c1 r6c2 r5c3 r4c3
- r5c6 r5c5 r6c5
- r6c1 r7c2 r8c2 r8c3
- r7c3 r6c3 r5c4
- r7c6 r8c5 r7c4
- r9c5 r8c6 r8c7 r8c8 r9c9
answer_lines: [row 7, row 9]
expect:
  count: 1
  answer: "975184362, 613259847"
