genre: descriptive-pairs-sudoku
title: Descriptive Pairs Sudoku
source: gpasp generate descriptive-pairs-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . 7 . .
  . . . . . . . . 4
  . . . . . . . . 1
  . . . . . . . . .
  7 . . . . . . . .
  3 . . . . . . . .
  . . 7 . . . . . .
  . . . . . . . . .
descriptive_pairs:
  top: "5/6 7/9 . 5/1 . 8/4 . 9/9 8/2"
  bottom: "7/8 4/2 . . 7/1 . 2/9 3/5 6/4"
  left: "6/2 2/6 8/3 . . 5/6 7/6 2/1 6/1"
  right: ". 4/6 6/4 . . 9/5 6/6 5/2 3/4"
answer_lines: [row 4, row 9]
expect:
  count: 1
  answer: "945268371, 256831497"
