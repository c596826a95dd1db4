genre: outside-234-sudoku
title: Outside 234 Sudoku
source: gpasp generate outside-234-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 6 . . . . . 9 .
  . . . . 7 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 9 . . . .
  . 4 . . . . . 7 .
outside_234:
  top: "1 5/8/9 . 1/5/9 3/4 7 . 2 ."
  bottom: "2/6 . . 4 8/9 9 . 6 ."
  left: "7/8 . . 1 6/9 1/2 3/8 6 1/4"
  right: "5/9 1/2/6 7/8 . . 5 . . 2/5/7"
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "485972613, 192536784"
