genre: delimited-kropki-sudoku
title: Delimited Kropki Sudoku
source: gpasp generate delimited-kropki-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 3 . . . 2 .
  . . . . . . . . .
  . . . . 4 . . . 8
  . . 3 . . . . . .
  . . . . . . . . .
  . . . . . . 6 . .
  2 . . . 1 . . . .
  . . . . . . . . .
  . 4 . . . 3 . . .
kropki_lines:
- r1c1 r1c2 r2c2 r3c1 r4c2 r4c3 r3c3
- r1c4 r2c5 r3c4 r2c3 r3c2
- r2c6 r3c5 r4c5 r5c6 r4c7 r3c6 r2c7
- r5c3 r4c4 r5c5 r6c5 r6c4 r7c4 r8c4
- r7c8 r8c8 r8c7 r7c6 r8c5
- r8c1 r7c2 r6c1 r5c2 r6c3 r7c3 r8c2
white_dots:
- r1c1 r1c2
- r2c3 r3c4
- r2c7 r3c6
- r3c1 r4c2
- r3c3 r4c3
- r3c6 r4c7
- r4c2 r4c3
- r4c4 r5c5
- r4c5 r5c6
- r4c7 r5c6
- r5c2 r6c3
- r5c5 r6c5
- r6c1 r7c2
- r6c3 r7c3
- r6c4 r6c5
- r7c2 r8c1
- r7c4 r8c4
- r7c6 r8c5
black_dots: [r2c6 r3c5]
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "471638259, 736859412"
