genre: mathrax-sudoku
title: Mathrax Sudoku
source: gpasp generate mathrax-sudoku --size 9x9 --difficulty medium --seed 2
grid: |
  . . . . . . . 4 1
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . 8
  . . . . . 2 . . .
mathrax:
  r1c2: "6x"
  r2c1: o
  r2c4: "4/"
  r2c5: "12x"
  r4c2: "5-"
  r4c4: "3-"
  r5c4: "12x"
  r5c6: o
  r5c8: "11+"
  r6c2: "1-"
  r6c4: "2/"
  r6c6: "2-"
  r7c3: "13+"
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "754123896, 428617359"
