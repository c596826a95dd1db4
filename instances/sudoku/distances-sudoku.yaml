genre: distances-sudoku
title: Distances Sudoku
source: gpasp generate distances-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 6 . . . . 9 . .
  . . 9 . . . . . .
  . . . . . . . . .
  . . . . . . . . 9
  . . . . . . . . .
  1 . . . . . . . .
  . . . . . . . . .
  . . . . . . 2 . .
  . . 2 . . . . 6 .
distances:
  top: "8-3:4 1-8:1 1-5:2 8-4:2 6-8:6 6-1:1 7-4:6 5-4:1 6-3:5"
  left: "7-2:5 2-5:4 1-4:4 6-5:1 9-2:4 1-5:4 7-4:4 2-9:1 ."
answer_lines: [row 8, row 9]
expect:
  count: 1
  answer: "614587293, 582319467"
