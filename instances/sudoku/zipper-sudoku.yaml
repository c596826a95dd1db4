genre: zipper-sudoku
title: Zipper Sudoku
source: gpasp generate zipper-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 3 . . . . .
  . . . . . . . . .
  1 . 7 . . . . 4 .
  . . . . 6 . 8 . .
  . . . . . . . . .
  . . 3 . 4 . . . .
  . 4 . . . . 1 . 8
  . . . . . . . . .
  . . . . . 8 . . .
zipper_lines:
- r1c1 r2c1 r2c2
- r1c9 r2c8 r3c8
- r4c8 r3c7 r2c6
- r5c2 r4c1 r3c1 r3c2 r3c3 r2c3 r1c2
- r5c8 r6c9 r7c9 r7c8 r7c7 r8c7 r9c8
- r6c2 r7c3 r8c4
- r9c1 r8c2 r7c2
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "768512439, 876195324"
