genre: non-consecutive-sudoku
title: Non-Consecutive Sudoku
source: gpasp generate non-consecutive-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 9 . . . .
  8 . 4 . . . . . 9
  . . . . . 8 . . .
  . . . . . . . . .
  4 . 1 . . . 6 . 3
  . . . . . . . . .
  . . . 8 . . . . .
  1 . . . . . 9 . 6
  . . . . 6 . . . .
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "257936841, 963184275"
