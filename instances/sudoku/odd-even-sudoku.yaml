genre: odd-even-sudoku
title: Odd-Even Sudoku
source: gpasp generate odd-even-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 . . . 8 . . . 7
  . 3 . . . . . . 5
  . 9 . . . . 2 . .
  . . . 9 . . . . 1
  . . 2 . . . 6 . .
  6 . . . . 1 . . .
  . . 4 . . . . 1 .
  3 . . . . . . 8 .
  8 . . . 7 . . . 2
odd: [r3c4, r4c3, r5c5, r7c5, r8c1, r8c4, r8c5, r9c4]
even: [r3c9, r4c8, r6c8, r6c9, r7c3, r9c2]
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "136247895, 798315264"
