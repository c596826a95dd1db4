genre: renban-sudoku
title: Renban Sudoku
source: gpasp generate renban-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . 5 . .
  . . . . 7 . . 2 .
  . . 8 . . . . . 9
  . . . . . 8 . . 1
  . . . . . . . . .
  3 . . 6 . . . . .
  8 . . . . . 1 . .
  . 2 . . 6 . . . .
  . . 5 . . . . . .
renban_lines:
- r2c8 r3c7 r4c8 r4c9
- r3c2 r4c2 r5c3
- r3c4 r4c5 r5c6 r6c7
- r4c6 r4c7 r5c8 r6c9 r7c9
- r6c4 r6c3 r5c2 r4c1 r3c1
- r7c6 r6c5 r5c4 r4c3
- r7c8 r6c8 r5c7
- r8c2 r7c3 r6c2 r6c1
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "246389517, 487125693"
