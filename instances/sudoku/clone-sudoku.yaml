genre: clone-sudoku
title: Clone Sudoku
source: gpasp generate clone-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 3
  . 2 . 8 . . . . .
  . 5 9 . . . . . .
  . . 1 . . 6 . . 8
  . . 5 . . . 1 . .
  8 . . 1 . . 6 . .
  . . . . . . 7 8 .
  . . . . . 1 . 3 .
  7 . . . . . . . .
clones:
- [r1c7 r2c7 r2c9 r3c7 r3c8 r3c9, r6c5 r7c5 r7c7 r8c5 r8c6 r8c7]
- [r2c1 r2c2 r2c3 r3c3 r4c3 r5c3, r5c7 r5c8 r5c9 r6c9 r7c9 r8c9]
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "687219543, 718523496"
