genre: eliminate-sudoku
title: Eliminate Sudoku
source: gpasp generate eliminate-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . 1 . . . . .
  . . 1 . 7 . . . .
  4 6 9 8 . 5 . . .
  7 . . . . . . 2 4
  9 . . . . . . . 8
  6 5 . . . . . . 3
  . . . 3 . 4 2 8 9
  . . . . 8 . 6 . .
  . . . . . 1 . . .
eliminate_arrows:
  r1c2: SE
  r2c4: SW
  r2c5: SW
  r4c2: NE
  r4c3: SE
  r4c6: SW
  r4c8: NW
  r4c9: NW
  r5c2: SE
  r5c5: NE
  r5c8: NW
  r6c1: NE
  r6c2: NE
  r6c4: NE
  r6c7: NW
  r6c8: SW
  r8c5: NW
  r8c6: NE
  r9c8: NW
answer_lines: [row 7, row 9]
expect:
  count: 1
  answer: "176354289, 895621437"
