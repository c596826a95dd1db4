genre: quadruple-sudoku
title: Quadruple Sudoku
source: gpasp generate quadruple-sudoku --size 9x9 --difficulty medium --seed 1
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
quadruples:
  r1c3: "3/4/5/5"
  r1c4: "4/5/6/7"
  r1c6: "6/8/9/9"
  r2c4: "1/3/4/7"
  r2c7: "1/6/7/8"
  r4c7: "2/4/6/7"
  r5c1: "4/5/7/9"
  r6c6: "1/3/4/7"
  r7c4: "5/6/8/9"
  r7c5: "4/5/7/8"
  r8c1: "2/3/4/6"
  r8c2: "2/6/7/8"
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "285479613, 694312875"
