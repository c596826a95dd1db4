genre: kropki-sudoku
title: Kropki Sudoku
source: gpasp generate kropki-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 5 . . . . . . .
  . 7 . . . . . . .
  . . . . . . . . .
  . . . . . . . . 3
  . . . . . . . . .
  5 . . . . . . . .
  . . . . . . . . .
  . . . . . . . 4 .
  . . . . . . . 6 .
white_dots:
- r1c1 r1c2
- r1c3 r1c4
- r1c4 r1c5
- r1c6 r2c6
- r1c7 r1c8
- r1c8 r1c9
- r2c3 r3c3
- r2c7 r2c8
- r2c9 r3c9
- r3c2 r3c3
- r3c5 r4c5
- r3c6 r3c7
- r4c1 r4c2
- r4c6 r5c6
- r4c9 r5c9
- r5c1 r5c2
- r5c6 r5c7
- r5c7 r6c7
- r6c1 r6c2
- r6c4 r6c5
- r6c4 r7c4
- r6c6 r7c6
- r6c7 r6c8
- r6c8 r7c8
- r7c6 r8c6
- r7c7 r8c7
- r8c7 r8c8
- r8c9 r9c9
- r9c5 r9c6
black_dots:
- r1c7 r2c7
- r2c1 r3c1
- r2c4 r3c4
- r2c6 r3c6
- r4c4 r4c5
- r5c2 r6c2
- r5c3 r6c3
- r5c8 r5c9
- r6c5 r7c5
- r7c3 r8c3
- r8c5 r9c5
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "832694517, 394168275"
