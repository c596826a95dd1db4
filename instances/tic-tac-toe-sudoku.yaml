genre: tic-tac-toe-sudoku
title: Tic-Tac-Toe Sudoku 1.1
source: gpasp generate tic-tac-toe-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  5 1 . . . . 3 . .
  . . . . . . . . .
  . . 8 . 3 . . . .
  . . . . . 9 . 6 .
  1 . . . . . . . 4
  . 9 . 5 . . . . .
  . . . . 7 . 4 . .
  . . . . . . . . .
  . . 6 . . . . 7 5
wins:
- r1c1 r1c2 r1c3
- r1c6 r2c5 r3c4
- r1c7 r2c8 r3c9
- r4c1 r5c2 r6c3
- r4c4 r4c5 r4c6
- r4c7 r5c8 r6c9
- r7c3 r8c2 r9c1
- r7c6 r8c5 r9c4
- r9c7 r9c8 r9c9
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "643187259, 471358926"
