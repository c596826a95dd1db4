genre: diagonal-consecutive-sudoku
title: Diagonal Consecutive Sudoku
source: gpasp generate diagonal-consecutive-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . 4 8 2
  . . . . . . 6 3 9
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  9 3 2 . . . . . .
  4 6 5 . . . . . .
diagonal_bars:
- r1c2 r2c3
- r1c7 r2c6
- r1c7 r2c8
- r1c8 r2c9
- r1c9 r2c8
- r2c2 r3c1
- r2c3 r3c2
- r2c5 r3c4
- r2c6 r3c5
- r3c2 r4c1
- r3c3 r4c2
- r3c5 r4c4
- r3c7 r4c8
- r3c8 r4c7
- r3c9 r4c8
- r4c3 r5c2
- r4c4 r5c5
- r4c6 r5c5
- r5c1 r6c2
- r5c4 r6c5
- r5c8 r6c9
- r6c3 r7c2
- r6c8 r7c9
- r7c2 r8c1
- r7c6 r8c5
- r7c7 r8c8
- r7c8 r8c7
- r8c2 r9c1
- r8c4 r9c3
- r8c8 r9c7
- r8c9 r9c8
answer_lines: [row 7, row 9]
expect:
  count: 1
  answer: "781934526, 465218397"
