genre: x-sums-sudoku
title: X-Sums Sudoku
source: gpasp generate x-sums-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 1 . . . . . 7
  . . . . . . . . .
  7 . . . . . 8 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
first_sums:
  top: ". 9 12 . 39 26 . . ."
  bottom: ". 45 38 . . . 1 . 20"
  left: ". 30 . . 35 34 18 . ."
  right: "1 . . 36 . . . . 8"
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "674139285, 589674312"
