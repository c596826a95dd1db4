genre: delimited-kropki-sudoku
title: Delimited Kropki Sudoku
source: gpasp generate delimited-kropki-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 4 . . . . . . .
  . . . . 7 . . 5 .
  . . . . . . . . 2
  . . 8 . . . . . .
  . . . . . . . . .
  . . . . . . 7 . .
  3 . . . . . . . .
  . 7 . . 2 . . . .
  . . . . . . . 6 .
kropki_lines:
- r2c1 r1c1 r1c2 r2c3 r3c4
- r2c2 r3c3 r4c4 r4c5 r3c5 r3c6 r2c6
- r3c2 r4c1 r5c2 r6c3 r7c4 r8c5 r9c4
- r4c2 r4c3 r5c4 r5c5 r4c6 r4c7 r5c8
- r6c1 r6c2 r7c2 r7c3 r8c4
- r7c5 r6c6 r5c7 r6c8 r7c8 r8c7 r7c6
white_dots:
- r2c2 r3c3
- r2c6 r3c6
- r4c3 r5c4
- r4c4 r4c5
- r4c6 r4c7
- r5c2 r6c3
- r5c4 r5c5
- r5c7 r6c6
- r6c8 r7c8
- r7c2 r7c3
- r8c5 r9c4
black_dots: [r1c2 r2c3, r2c3 r3c4, r3c5 r4c5, r4c1 r5c2, r5c7 r6c8, r7c6 r8c7]
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "743256981, 527981436"
