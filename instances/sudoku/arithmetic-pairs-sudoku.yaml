genre: arithmetic-pairs-sudoku
title: Arithmetic Pairs Sudoku
source: gpasp generate arithmetic-pairs-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 6 . . . .
  . . . . . . . . .
  . . . . 5 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
pair_sums:
  r2c3 r2c4: 6
  r3c7 r3c8: 5
  r5c4 r5c5: 8
  r5c4 r6c4: 11
  r7c4 r8c4: 8
pair_differences:
  r1c3 r2c3: 6
  r2c4 r3c4: 2
  r2c9 r3c9: 1
  r8c4 r8c5: 3
  r9c3 r9c4: 1
pair_products:
  r6c1 r7c1: 7
  r6c2 r7c2: 56
  r8c7 r9c7: 9
pair_ratios:
  r2c2 r3c2: "4:9"
  r4c3 r4c4: "5:9"
  r4c6 r5c6: "3:8"
  r5c5 r5c6: "1:3"
  r5c5 r6c5: "1:5"
  r6c3 r7c3: "2:3"
  r7c8 r8c8: "4:5"
answer_lines: [row 7, row 9]
expect:
  count: 1
  answer: "179234856, 462185973"
