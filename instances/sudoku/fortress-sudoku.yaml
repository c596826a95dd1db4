genre: fortress-sudoku
title: Fortress Sudoku
source: gpasp generate fortress-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  9 . . . . . . 5 .
  . . . . . 4 . . .
  . . . . 3 . . . .
  . . 7 . . . 4 6 .
  . . . . . . . . .
  . 6 2 . . . 9 . .
  . . . . 2 . . . .
  . . . 6 . . . . .
  . 3 . . . . . . 4
fortress:
- r1c1
- r1c3
- r1c5
- r2c5
- r2c8
- r2c9
- r3c2
- r3c9
- r4c1
- r4c3
- r6c7
- r6c9
- r7c1
- r7c8
- r8c1
- r8c2
- r8c5
- r9c5
- r9c7
- r9c9
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "571938246, 493862175"
