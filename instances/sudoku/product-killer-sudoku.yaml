---
genre: product-killer-sudoku
title: Product Killer Sudoku
source: gpasp generate product-killer-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
product_cages:
  r1c1 r1c2 r2c1 r2c2 r2c3: 960
  r1c3 r1c4 r1c5 r2c4: 630
  r1c6 r2c5 r2c6 r2c7: 378
  r1c7 r1c8 r1c9: 32
  r2c8 r2c9: 18
  r3c1 r3c2 r4c1 r4c2: 324
  r3c3 r4c3 r4c4: 45
  r3c4 r3c5 r3c6 r4c5: 256
  r3c7 r3c8: 15
  r3c9 r4c9: 56
  r4c6 r4c7 r4c8 r5c7: 378
  r5c1 r5c2 r6c1 r6c2 r6c3: 6048
  r5c3 r5c4: 10
  r5c5 r6c4 r6c5: 112
  r5c6 r6c6 r6c7: 24
  r5c8 r5c9: 3
  r6c8 r6c9: 30
  r7c1 r8c1 r9c1: 56
  r7c2 r7c3: 18
  r7c4 r7c5: 72
  r7c6 r7c7 r8c7 r9c7: 50
  r7c8 r8c8: 21
  r7c9 r8c9 r9c8 r9c9: 1728
  r8c2 r9c2 r9c3: 45
  r8c3 r8c4 r8c5 r8c6: 192
  r9c4 r9c5 r9c6: 42
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "842576913, 758164239"
