genre: lockout-sudoku
title: Lockout Sudoku
source: gpasp generate lockout-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . 2 7 1 5
  . . . . . . 9 8 2
  . . . . . . . 3 4
  3 . 9 . . . . . 8
  . . . . . . . . .
  7 . . . . . 2 . 9
  2 7 . . . . . . .
  6 3 5 . . . . . .
  9 8 1 5 . . . . .
lockout_lines:
- r1c4 r1c3 r2c2 r2c1
- r2c4 r2c3 r3c2 r4c3 r5c4
- r2c5 r3c4 r4c4 r4c5 r3c5
- r5c5 r6c6 r6c7 r5c7 r4c6
- r6c4 r5c3 r4c2 r5c1 r6c1
- r7c4 r6c3 r5c2
- r7c6 r8c5 r8c4
- r9c5 r8c6 r8c7 r7c8 r8c9
answer_lines: [row 5, row 9]
expect:
  count: 1
  answer: "158294367, 981576423"
