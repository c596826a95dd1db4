genre: rossini-sudoku
title: Rossini Sudoku
source: gpasp generate rossini-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 8 . . . . . 9
  . . . 5 . . . 2 .
  . . . 8 4 . 3 . 1
  . . . . 1 . . . 5
  . . . . . . . . .
  7 . . . 5 . . . .
  8 . 1 . 2 3 . . .
  . 4 . . . 1 . . .
  6 . . . . . 9 . .
rossini:
  top: ". . . rise . rise fall . fall"
  bottom: ". rise fall rise . . fall . ."
  left: rise rise rise . fall . . fall .
  right: ". . . . fall . . . ."
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "478132659, 891723564"
