genre: frame-sudoku
title: Frame Sudoku
source: gpasp generate frame-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . 3 . 5 .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 8 . 2 . . . . .
  . . . . . . . . .
  . . . . . . . . .
frame:
  top: ". 15 24 19 16 . 13 20 ."
  bottom: ". 12 12 . . 13 20 . ."
  left: ". . . 18 . 14 23 . 12"
  right: "10 21 . . 11 22 13 13 19"
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "248975361, 891357642"
