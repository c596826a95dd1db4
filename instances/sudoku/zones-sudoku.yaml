genre: zones-sudoku
title: Zones Sudoku
source: gpasp generate zones-sudoku --size 9x9 --difficulty medium --seed 2
grid: |
  . 7 . . . . 1 . 2
  . . . . . . . . .
  . . . . . . . 6 .
  4 . . . . . . . .
  . . . 2 . 8 . . .
  . . . . . . . . 4
  . 4 . . . . . . .
  . . . . . . . . .
  3 . 5 . . . . 7 .
zones:
  r1c2 r2c2: "2/7"
  r1c8 r2c8 r3c8 r3c9: "6/9"
  r2c3 r2c4 r2c5 r3c4: "4/4/6/8"
  r2c6 r3c5 r3c6 r4c6: "1/2"
  r2c7 r3c7 r4c7: "3/8"
  r5c4 r6c3 r6c4 r7c4: "2/3/7/9"
  r5c5 r5c6 r5c7: "8/9"
  r6c1 r6c2 r7c1: "2/8"
  r6c5 r6c6 r7c5: "6/7"
  r6c7 r6c8 r7c6 r7c7: "6/9"
  r7c8 r7c9 r8c9 r9c9: "1/5"
  r8c1 r8c2: "1/7"
  r8c6 r9c5 r9c6: "1/6"
  r8c7 r8c8 r9c7 r9c8: "2/3"
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "876395142, 524681397"
