genre: skyscraper-sudoku
title: Skyscraper Sudoku
source: gpasp generate skyscraper-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 . . . . . . . .
  . . . . . . 1 . .
  . . 1 . . . . . .
  . . . . . 3 . . .
  . . 7 . . . 6 . .
  . . . 1 . . . . .
  . . . . . . 9 . .
  . . 5 . . . . . .
  . . . . . . . . 4
skyscrapers:
  top: "2 . 3 . 4 . 4 . ."
  bottom: ". 4 . . 3 . 2 2 ."
  left: "5 . 3 . 5 . 4 . ."
  right: "2 6 1 . 4 3 2 . ."
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "493156827, 845931276"
