genre: windoku-sudoku
title: Windoku Sudoku
source: gpasp generate windoku-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . 1 . . 9
  . 2 . . 5 . . . 6
  . 3 . 7 . . 5 . .
  3 . . . . . 9 . .
  . . . . . . . . .
  . . 7 . . . . . 5
  . . 5 . . 4 . 6 .
  9 . . . 3 . . 5 .
  4 . . 5 . . . . .
answer_lines: [row 5, row 9]
expect:
  count: 1
  answer: "892175643, 473568291"
