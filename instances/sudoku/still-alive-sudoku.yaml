genre: still-alive-sudoku
title: Still Alive Sudoku
source: gpasp generate still-alive-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  2 8 . 4 . . 7 9 .
  6 . . . . 1 . 3 4
  . . . . 5 9 . . 1
  . . . . . . 9 1 .
  . . . . . . . . .
  . 2 4 . . . . . .
  8 . . 7 9 . . . .
  5 9 . 6 . . . . 3
  . 7 6 . . 3 . 8 9
alive_cages:
- r1c4 r2c3 r2c4
- r3c2 r4c1 r4c2 r4c3
- r3c4 r3c5 r4c4 r5c4
- r3c6 r4c5 r4c6 r5c6
- r3c7 r4c7
- r5c1 r5c2 r6c1 r6c2
- r5c7 r6c6 r6c7
- r6c5 r7c5 r7c6 r8c5
- r7c7 r7c8 r7c9
- r8c6 r8c7
- r8c8 r9c8
- r9c6 r9c7
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "135927468, 924168357"
