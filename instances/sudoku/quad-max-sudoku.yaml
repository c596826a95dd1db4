genre: quad-max-sudoku
title: Quad Max Sudoku
source: gpasp generate quad-max-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . 3 . . . 7 1 . .
  . . . . . . . . .
  . . . . 2 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 4 . . . .
  . . . . . . . . .
  . . 3 8 . . . 1 .
quad_max:
  r1c1: SE
  r1c2: SE
  r1c3: SW
  r1c5: NW
  r1c7: SW
  r1c8: NW
  r2c1: SE
  r2c2: SW
  r2c5: NE
  r2c6: NE
  r2c8: NW
  r3c5: NE
  r3c6: NE
  r3c8: SW
  r4c4: SW
  r4c8: SE
  r5c1: NW
  r5c5: SW
  r6c1: SW
  r6c3: SE
  r6c4: NE
  r7c1: SW
  r7c3: NE
  r7c4: SE
  r7c7: NE
  r7c8: NW
  r8c1: SW
  r8c2: NW
  r8c4: SW
  r8c6: NW
  r8c7: SW
  r8c8: NE
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "589734261, 341286579"
