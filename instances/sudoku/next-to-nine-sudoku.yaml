genre: next-to-nine-sudoku
title: Next to Nine Sudoku
source: gpasp generate next-to-nine-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 8 . . . 2 6
  6 . . . . . . 7 .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 4 . . . . . . 7
  8 1 . . . 9 . . .
next_to_nine:
  top: "7/8 2/5 4/8 1/3 2 5 2/5 . 3/4"
  left: "1/8 1/6 5 1/8 4/6 5/8 . 4 3/6"
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "534968712, 765284931"
