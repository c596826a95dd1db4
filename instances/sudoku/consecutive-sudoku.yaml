genre: consecutive-sudoku
title: Consecutive Sudoku
source: gpasp generate consecutive-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . 7 . . .
  . . . . . . . . .
  . . . . . . 3 . .
  . 1 . . . . . . .
  . . . . . . . . .
  . . . . . . . 6 .
  . . 5 . . . . . .
  . . . . . . . . .
  . . . 5 . . . . .
bars:
- r1c3 r1c4
- r1c3 r2c3
- r1c6 r1c7
- r1c8 r1c9
- r2c1 r3c1
- r2c5 r3c5
- r3c2 r3c3
- r3c7 r4c7
- r3c8 r3c9
- r4c3 r5c3
- r4c5 r5c5
- r4c6 r4c7
- r4c6 r5c6
- r4c7 r5c7
- r5c1 r6c1
- r5c8 r6c8
- r6c1 r7c1
- r6c2 r6c3
- r6c2 r7c2
- r6c3 r7c3
- r6c4 r7c4
- r6c5 r7c5
- r6c6 r6c7
- r6c6 r7c6
- r7c2 r7c3
- r7c8 r8c8
- r8c1 r8c2
- r8c1 r9c1
- r8c2 r8c3
- r8c4 r8c5
- r8c6 r8c7
- r8c7 r9c7
- r8c8 r8c9
- r9c2 r9c3
- r9c8 r9c9
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "531482697, 397264158"
