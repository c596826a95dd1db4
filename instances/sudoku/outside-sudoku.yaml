genre: outside-sudoku
title: Outside Sudoku
source: gpasp generate outside-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
outside:
  top: "1/8/9 3/5/6 . . . 2/7/8 . 1/3/9 ."
  bottom: ". 1/4/7 . 1/7/9 . . 3/4/6 2/5/8 ."
  left: "4/5/8 . . . 1/7/8 . 3/4/9 . ."
  right: ". 5/7/9 . 1/3/6 . . . . 1/2/3"
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "967512834, 693241578"
