genre: whispers-sudoku
title: Whispers Sudoku
source: gpasp generate whispers-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . 8 .
  . 8 . . . 4 . . .
  . . . . . . . 5 .
  3 . . . . . . . .
  . . . . . . . . .
  . . . . . . . . 6
  . 1 . . . . . . .
  . . . 4 . . . 9 .
  . 5 . . . . . . .
whisper_lines:
- r1c6 r2c5 r3c4 r2c3 r1c4 r1c5
- r2c1 r1c1 r1c2 r2c2 r3c2 r4c3
- r3c3 r4c4 r5c3 r4c2
- r7c2 r7c3 r7c4 r7c5
- r7c7 r6c6 r5c7 r6c8
- r8c9 r9c9 r9c8 r8c8 r7c8 r6c7
- r9c4 r8c5 r7c6 r8c7 r9c6 r9c5
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "925163487, 591736824"
