genre: double-arrow-sudoku
title: Double Arrow Sudoku
source: gpasp generate double-arrow-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 7 5 1 3 6 9
  . . . . . 8 5 2 4
  5 3 9 . . . . . .
  9 2 . . . . . . .
  . . . . . . . . .
  . . . . . . . 9 5
  . . . . . . 9 5 8
  1 5 2 8 . . . . .
  8 9 4 6 7 5 . . .
double_arrows:
- r1c3 r1c2 r2c2 r3c2 r4c3
- r2c3 r3c4 r3c5 r2c5 r2c6
- r2c4 r1c5 r1c6 r2c7 r2c8
- r3c1 r2c1 r1c1
- r4c2 r5c2 r5c3 r4c4 r5c5
- r4c5 r5c6 r6c5 r5c4 r6c3
- r5c7 r4c6 r3c6 r3c7 r4c7
- r7c6 r6c7 r5c8 r4c8 r3c8
answer_lines: [row 4, row 9]
expect:
  count: 1
  answer: "925487613, 894675231"
