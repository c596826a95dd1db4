genre: clock-faces-sudoku
title: Clock Faces Sudoku 1.1
source: gpasp generate clock-faces-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . 3 . 1 2
  1 . . . . . 3 . .
  . . 2 8 . . . . .
  . . . . . . 8 . .
  . . . 2 . 7 . . .
  . . 8 . . . . . .
  . . . . . 5 4 . .
  . . 5 . . . . . 6
  7 6 . 1 . . . . .
clockwise: [r3c4, r4c2, r6c4, r7c2, r7c8, r8c1, r8c4]
anticlockwise: [r1c1, r2c4, r3c2, r4c3, r5c1, r6c8, r7c1, r7c4, r8c7]
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "479631825, 628954731"
