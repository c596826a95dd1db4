genre: shaken-clones-sudoku
title: Shaken Clones Sudoku
source: gpasp generate shaken-clones-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 3 7 . . . . .
  . . . . 5 8 . . .
  . . . . 3 . . 8 .
  8 . . . . . 4 . .
  . 3 2 . . . 9 7 .
  . . 4 . . . . . 1
  . 2 . . 9 . . . .
  . . . 6 7 . . . .
  . . . . . 5 2 . .
shaken_clones:
- [r1c3 r1c4 r2c4 r2c5, r6c1 r7c1 r7c2 r8c1]
- [r3c6 r3c7 r3c8 r3c9, r8c3 r8c4 r8c5 r9c4]
- [r6c8 r6c9 r7c9 r8c9, r2c2 r3c2 r4c2 r5c2]
- [r7c7 r8c7 r9c7 r9c8, r5c5 r6c4 r6c5 r6c6]
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "983746512, 176258349"
