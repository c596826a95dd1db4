genre: diagonal-non-consecutive-sudoku
title: Diagonal Non-Consecutive Sudoku
source: gpasp generate diagonal-non-consecutive-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  5 6 . . . . . 3 .
  3 2 1 . . . . . .
  8 . . . . 2 6 . .
  . . . . . 3 . . .
  . . . . 7 . . . .
  . . . 9 . . . . .
  . . 5 6 . . . . 3
  . . . . . . 4 8 2
  . 1 . . . . . 7 6
answer_lines: [row 2, row 9]
expect:
  count: 1
  answer: "321756849, 412839576"
