genre: tic-tac-toe-sudoku
title: Tic-Tac-Toe Sudoku
source: gpasp generate tic-tac-toe-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . 6 1 . .
  . . . . . . . . 8
  2 . 7 . . . . . .
  9 . . . . 3 . 1 .
  3 . . . . . . . 9
  . 4 . 8 . . . . 5
  . . . . . . 9 . 7
  4 . . . . . . . .
  . . 6 9 . . . . .
wins:
- r1c3 r2c2 r3c1
- r1c6 r2c5 r3c4
- r1c7 r2c8 r3c9
- r4c3 r5c2 r6c1
- r4c4 r5c5 r6c6
- r6c7 r6c8 r6c9
- r7c3 r8c2 r9c1
- r7c6 r8c5 r9c4
- r7c7 r8c8 r9c9
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "569321478, 492718356"
