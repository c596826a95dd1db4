genre: odd-even-count-sudoku
title: Odd-Even Count Sudoku
source: gpasp generate odd-even-count-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 6 8 1 3 . . . 7
  . 4 3 7 . . . . .
  . . . . . . . . .
  . 8 . 9 . . . . .
  . 2 . . . . . 3 .
  . . . . . 1 . 9 .
  . . . . . . . . .
  . . . . . 5 8 7 .
  6 . . . 9 8 5 2 .
parity_circles: [r1c5, r1c6, r2c9, r3c1, r3c3, r4c6, r5c6, r6c2, r7c3, r8c1, r8c4, r8c6, r9c4]
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "781923645, 436571298"
