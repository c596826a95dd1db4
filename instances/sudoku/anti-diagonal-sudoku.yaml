genre: anti-diagonal-sudoku
title: Anti-Diagonal Sudoku
source: gpasp generate anti-diagonal-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 1 . . . . . 2 3
  . . 2 . . . . . .
  9 4 8 6 . . . . .
  2 . . . . . . . .
  . . . 2 . 1 . . .
  . . . . . . . . 2
  . . . . . 7 8 3 1
  . . . . . . 6 . .
  6 8 . . . . . 9 .
answer_lines: [row 4, row 8]
expect:
  count: 1
  answer: "251746389, 139582674"
