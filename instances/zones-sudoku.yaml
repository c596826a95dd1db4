---
genre: zones-sudoku
title: Zones Sudoku 1.1
source: gpasp generate zones-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 9 . . . . . . 8
  . . . . . . 5 . .
  . . . . . . . . .
  . 6 . . . . . . 4
  . . . . . . . . .
  3 . . . . . . 7 .
  . . . . . . . . .
  . . 7 . . . . . .
  4 . . . . . . 8 .
zones:
  r1c4 r2c4: "4/7"
  r1c7 r2c7 r2c8 r2c9: "1/2/3/5"
  r2c3 r3c2 r3c3: "1/3/4"
  r3c4 r3c5: "3/8"
  r3c6 r4c6: "2/9"
  r3c7 r3c8 r3c9: "6/7/9"
  r4c3 r4c4 r4c5: "3/7/8"
  r4c7 r4c8: "2/5"
  r5c2 r5c3 r5c4 r6c3: "2/2/4/9"
  r5c5 r5c6: "5/6"
  r5c7 r5c8 r6c7: "1/8/9"
  r6c2 r7c2 r8c2 r8c3: "2/5/7/8"
  r6c5 r6c6 r7c5: "4/8/8"
  r8c7 r9c6 r9c7: "4/6/7"
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "352148976, 925684137"
