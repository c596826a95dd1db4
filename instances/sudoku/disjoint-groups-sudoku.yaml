genre: disjoint-groups-sudoku
title: Disjoint Groups Sudoku
source: gpasp generate disjoint-groups-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  7 . 2 . . 1 . . .
  5 8 . 9 . . . 6 .
  . 6 . . . . . . 5
  . . . . . . . 4 .
  2 . . . . . . . 6
  . 5 . . . . . . .
  9 . . . . . . 8 .
  . 1 . . . 8 . 9 4
  . . . 6 . . 5 . 2
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "876215349, 459836271"
