genre: slow-thermo-sudoku
title: Slow Thermo Sudoku
source: gpasp generate slow-thermo-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 5 . . . . . . 8
  . . . . 6 . 3 . 7
  6 . . . . . 1 . .
  4 . . . . . . . .
  . 1 . . . . . 6 .
  . . . . . . . . 9
  . . 9 . . . . . 6
  2 . 6 . 7 . . . .
  3 . . . . . . 7 .
slow_thermometers:
- r1c4 r2c3 r3c4
- r1c6 r1c5 r2c4 r3c5 r4c4
- r3c6 r4c5 r5c4
- r3c8 r2c8 r2c9
- r5c2 r4c3 r3c3
- r5c9 r6c8 r7c8 r8c7 r9c7
- r6c4 r5c5 r4c6 r4c7
- r6c5 r7c6 r6c7 r5c7 r4c8
answer_lines: [row 5, row 9]
expect:
  count: 1
  answer: "917843562, 381624975"
