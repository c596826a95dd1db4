genre: indexing-sudoku
title: Indexing Sudoku
source: gpasp generate indexing-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  9 6 . . 4 . 2 . .
  . . . . . . . . 7
  . . . 9 . . . 1 6
  . . . . . . 1 . 4
  . 4 . 1 9 7 . 2 .
  5 . 1 . . . . . .
  1 8 . . . 9 . . .
  6 . . . . . . . .
  . . 2 . 1 . . 9 5
column_indexers: [r2c2, r2c3, r2c6, r3c2, r3c5, r7c4, r8c7, r8c8]
row_indexers: [r3c6, r7c5, r7c8, r8c4]
answer_lines: [row 8, row 9]
expect:
  count: 1
  answer: "694235781, 732618495"
