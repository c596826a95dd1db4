---
genre: odd-even-count-sudoku
title: Odd-Even Count Sudoku 1.1
source: gpasp generate odd-even-count-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  6 8 1 . . 5 . 3 4
  3 . . 8 . 6 . 9 .
  . . . . . . . . 1
  4 . 2 . . 8 . . .
  . . . 7 . 1 . . .
  . . . 6 . . 1 . 9
  1 . . . . . . . .
  . 5 . 1 . 3 . . 6
  7 2 . 5 . . 3 1 8
parity_circles: [r4c7, r6c3]
answer_lines: [row 2, row 7]
expect:
  count: 1
  answer: "347816592, 136487925"
