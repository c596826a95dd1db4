genre: delimited-kropki-sudoku
title: Delimited Kropki Sudoku 1.1
source: gpasp generate delimited-kropki-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 8 . . . . . 4 .
  . . . . 3 . . . .
  . . . . 7 . . . .
  . . . . . . 7 . .
  . . . . . . . . .
  . . 7 . . . . . .
  . . . . 9 . . . .
  . . . . 5 . . . .
  . 4 . . . . . 7 .
kropki_lines:
- r1c3 r2c4 r3c3 r3c2 r4c2 r4c1 r3c1
- r1c4 r2c5 r2c6 r3c6 r3c7 r2c7 r1c7
- r2c8 r3c8 r3c9 r4c9 r4c8 r4c7 r5c6
- r6c4 r5c4 r5c3 r6c3 r7c2 r8c1 r9c1
- r6c5 r7c6 r8c5 r8c4 r7c3 r8c2
- r6c6 r6c7 r5c7 r5c8 r6c8 r7c7 r8c7
white_dots:
- r1c7 r2c7
- r2c4 r3c3
- r2c7 r3c7
- r3c1 r4c1
- r3c8 r3c9
- r3c9 r4c9
- r4c7 r5c6
- r4c8 r4c9
- r5c3 r5c4
- r5c3 r6c3
- r7c3 r8c2
- r7c7 r8c7
black_dots: [r1c4 r2c5, r4c1 r4c2, r5c7 r5c8, r5c7 r6c7, r7c3 r8c4]
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "392478165, 958716423"
