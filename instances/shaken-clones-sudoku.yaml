---
genre: shaken-clones-sudoku
title: Shaken Clones Sudoku 1.1
source: gpasp generate shaken-clones-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 5 . 1 . 2 . 8
  . . . 5 7 . . . 9
  . . 7 . 2 . . . 5
  . . . . . . 6 . 7
  . . . . 5 . . . .
  4 . 6 . . . . . .
  1 . . . 8 . 9 . .
  5 . . . 6 7 . . .
  8 . 4 . 3 . 7 . .
shaken_clones:
- [r3c3 r4c3 r4c4 r4c5 r4c6, r8c3 r8c2 r7c2 r6c2 r6c1]
- [r7c5 r6c5 r6c4 r5c4 r5c5, r3c6 r3c5 r3c4 r2c4 r2c5]
- [r9c8 r9c7 r8c7, r4c9 r3c9 r3c8]
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "328574169, 617829345"
