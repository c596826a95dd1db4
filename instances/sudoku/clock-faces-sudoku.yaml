genre: clock-faces-sudoku
title: Clock Faces Sudoku
source: gpasp generate clock-faces-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . 8 9
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . 2 .
  . . . 1 . 6 . . .
  . 3 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  9 2 . . . . . . .
clockwise: [r1c1, r1c3, r1c8, r4c7, r5c2, r5c7, r6c3, r6c8, r7c4, r7c6, r8c6]
anticlockwise: [r1c2, r2c7, r3c6, r4c6, r4c8, r5c8, r6c2, r6c6, r7c2, r7c8, r8c4, r8c5]
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "816974253, 567318492"
