genre: either-or-sudoku
title: Either Or Sudoku
source: gpasp generate either-or-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  6 . . . . . . 3 2
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  5 8 . . . . . . 3
either_digits:
  r1c1 r1c2: 7
  r1c3 r1c4: 8
  r1c7 r2c7: 7
  r1c8 r2c8: 1
  r1c9 r2c9: 8
  r2c1 r2c2: 2
  r2c2 r3c2: 9
  r2c5 r3c5: 6
  r2c6 r3c6: 5
  r2c9 r3c9: 9
  r3c3 r3c4: 7
  r3c4 r3c5: 1
  r4c1 r5c1: 1
  r4c3 r5c3: 5
  r4c6 r4c7: 3
  r4c8 r4c9: 7
  r5c5 r5c6: 9
  r5c8 r6c8: 8
  r6c5 r6c6: 8
  r6c6 r7c6: 7
  r6c8 r6c9: 6
  r7c3 r8c3: 9
  r7c6 r7c7: 3
  r7c8 r8c8: 4
  r8c3 r8c4: 7
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "419673825, 327958641"
