genre: entropic-sudoku
title: Entropic Sudoku
source: gpasp generate entropic-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 7
  . . . . . . . 2 .
  . . . . . . 8 9 .
  7 . . . . . . 6 .
  . . . 6 . 8 . . .
  . 6 . . . . . . 3
  . 5 8 . . . . . .
  . 2 . . . . . . .
  4 . . . . . . . .
entropic_lines:
- r1c5 r1c4 r2c4 r3c3 r4c2 r3c1 r2c1
- r2c3 r1c3 r1c2 r2c2 r3c2
- r2c8 r3c7 r4c8 r5c8 r5c7 r6c7 r7c6
- r8c2 r7c3 r6c2 r5c2 r5c3 r4c3 r3c4
- r8c7 r9c7 r9c8 r8c8 r7c8
- r9c5 r9c6 r8c6 r7c7 r6c8 r7c9 r8c9
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "815926347, 126853974"
