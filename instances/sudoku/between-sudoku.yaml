genre: between-sudoku
title: Between Sudoku
source: gpasp generate between-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 1 3 . . . . . .
  8 . . . . . . . .
  . . . . . . . . 2
  4 . . . . . . . .
  5 . . 8 . 4 . . 9
  . . . . . . . . 7
  2 . . . . . . . .
  . . . . . . . . 3
  . . . . . . 4 1 .
between_lines:
- r2c4 r3c5 r4c6 r5c7 r6c6 r6c5
- r2c9 r3c8 r4c8 r5c8 r6c7 r7c6
- r3c3 r3c2 r2c2 r1c3 r1c4
- r4c2 r3c1 r2c1 r1c1
- r7c7 r7c8 r8c8 r9c7 r9c6
- r8c1 r7c2 r6c2 r5c2 r4c3 r3c4
- r8c6 r7c5 r6c4 r5c3 r4c4 r4c5
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "749186532, 961548273"
