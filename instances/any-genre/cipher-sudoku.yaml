genre: cipher-sudoku
title: Cipher Sudoku 2.1
source: gpasp generate cipher-sudoku --size 6x6 --difficulty medium --seed 2
grid: |
  C Y 5 . 3 .
  . . . C . .
  Q . Y . . F
  5 . . 2 . 6
  . . F . . .
  . R . Q 1 2
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "134625, 241563"
