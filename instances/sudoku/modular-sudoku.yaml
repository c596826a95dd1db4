genre: modular-sudoku
title: Modular Sudoku
source: gpasp generate modular-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 4 8 3 7 . .
  . . . 7 5 . . . 9
  8 . . . . . . . 3
  . . 3 . . . . . .
  . . . . . . . . .
  . . . . . . 6 . .
  2 . . . . . . . 7
  4 . . . 7 5 . . .
  . . 5 6 4 2 . . .
modular_lines:
- r1c6 r2c7 r3c7 r3c6 r2c5
- r5c1 r6c1 r7c2 r8c2
- r5c6 r4c7 r4c8
- r6c2 r7c3 r8c4
- r6c3 r5c2 r4c2
- r6c5 r7c6 r7c7
- r6c6 r5c7 r6c8 r6c9 r5c9
- r8c9 r7c9 r7c8 r8c8 r9c9
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "169483725, 694318572"
