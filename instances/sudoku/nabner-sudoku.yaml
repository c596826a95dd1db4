genre: nabner-sudoku
title: Nabner Sudoku
source: gpasp generate nabner-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 1 8 7 . . 2 .
  . . 4 6 . . 1 . .
  . . . . . . 4 8 .
  . . . . . . . . .
  2 . . . . . . . 5
  . . . . . . . . .
  . 9 2 . . . . . .
  . . 5 . . 9 7 . .
  . 7 . . 3 1 6 . .
nabner_lines:
- r2c9 r2c8 r1c7 r2c6 r3c5
- r3c1 r4c1 r5c2 r6c1 r7c2
- r3c4 r2c5 r1c6
- r3c9 r3c8 r4c8 r4c9
- r4c3 r4c4 r4c5 r3c6 r2c7
- r5c4 r5c3 r4c2
- r5c7 r6c6 r5c5 r4c6
- r6c7 r7c6 r6c5 r6c4 r6c3
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "192567834, 635489712"
