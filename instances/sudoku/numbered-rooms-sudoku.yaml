genre: numbered-rooms-sudoku
title: Numbered Rooms Sudoku
source: gpasp generate numbered-rooms-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . 8 . . . . . . 4
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  9 . . . . . . 4 .
  . . . . . . . . .
rooms:
  top: "8 . 4 4 . 1 . 3 ."
  bottom: ". 7 1 1 . 5 7 1 ."
  left: ". 7 6 6 . 7 2 . 1"
  right: ". . 1 . 6 5 3 5 5"
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "519467328, 768934215"
