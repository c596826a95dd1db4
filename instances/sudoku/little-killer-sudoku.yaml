genre: little-killer-sudoku
title: Little Killer Sudoku
source: gpasp generate little-killer-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . 1 6 . . . . . .
  7 . . . 6 . . . .
  . . . . . . 3 . .
  . . . . . . . . .
  . . 1 . . . . . .
  . . . . 9 . . . 1
  . . . . . . 9 5 .
  . . . . . . . . .
little_killer:
  r1c2 SW: 12
  r1c3 SW: 13
  r1c4 SW: 20
  r1c5 SW: 28
  r1c7 SW: 47
  r4c1 SE: 22
  r4c9 NW: 25
  r6c1 SE: 21
  r7c1 SE: 21
  r8c1 SE: 8
  r8c9 NW: 32
  r9c3 NE: 49
  r9c6 NE: 27
  r9c7 NE: 12
  r9c8 NE: 11
answer_lines: [row 5, row 9]
expect:
  count: 1
  answer: "368951742, 129573684"
