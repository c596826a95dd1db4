genre: arrow-sudoku
title: Arrow Sudoku
source: gpasp generate arrow-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 3
  . . . . 6 . 4 . .
  . . 4 . 3 . . . .
  . . . . . . . 5 1
  . . 9 . . . 7 . .
  6 2 . . . . . . .
  . . . . 9 . 6 . .
  . . 7 . 1 . . . .
  3 . . . . . . . .
arrows:
- r1c1 r2c2 r3c3
- r3c7 r3c6 r2c5
- r4c2 r3c2 r3c1
- r4c6 r4c5 r5c4 r4c3
- r6c1 r5c2 r6c3
- r6c4 r6c5 r5c6 r6c7
- r6c8 r7c8 r7c9
- r7c3 r7c4 r8c5
- r9c9 r8c8 r7c7
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "792584163, 316875249"
