genre: exclusion-sudoku
title: Exclusion Sudoku
source: gpasp generate exclusion-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . 2 .
  . . . . 7 . . . .
  . . . 3 . . . . .
  . . 8 . . . . . 6
  . . . . . . . . .
  3 . . . . . 9 . .
  . . . . . 7 . . .
  . . . . 5 . . . .
  . 4 . . . . . . .
exclusions:
  r1c3: "2/4"
  r1c5: "1/2"
  r1c6: "1/3"
  r1c8: "7/8"
  r2c2: "1/7"
  r2c4: "1/4"
  r2c5: 4
  r2c6: "3/6"
  r2c7: "2/9"
  r2c8: "2/4"
  r3c2: "5/7"
  r3c4: "4/8"
  r3c7: "2/8"
  r4c1: "1/6"
  r4c2: "1/9"
  r4c4: 4
  r4c5: "6/8"
  r4c6: 6
  r4c8: "1/9"
  r5c1: "2/4"
  r5c3: "1/2"
  r5c4: "3/9"
  r5c5: "6/9"
  r5c7: "3/6"
  r5c8: "2/3"
  r6c2: "7/9"
  r6c5: "1/5"
  r6c7: 7
  r7c1: "2/3"
  r7c2: "5/6"
  r7c3: "4/6"
  r7c4: "7/9"
  r7c5: 2
  r7c7: "2/7"
  r8c1: "5/9"
  r8c3: "6/7"
  r8c4: "3/7"
  r8c6: "2/5"
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "791546823, 864321579"
