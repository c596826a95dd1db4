genre: search-nine-sudoku
title: Search Nine Sudoku
source: gpasp generate search-nine-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . 7 . . 8
  6 . . . . . . 8 .
  . . . . . . . . .
  . . . . . . . . .
  . . . 6 . . . . .
  . . . . . . . . 7
  . . . . . . . . .
search_arrows:
  r1c1: SE
  r1c3: S
  r1c7: W
  r2c6: SE
  r2c7: SW
  r3c1: SE
  r3c3: NW
  r3c8: S
  r4c6: S
  r6c2: "N"
  r6c6: S
  r7c7: NE
  r8c6: NE
  r9c5: "N"
  r9c9: "N"
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "261547938, 936152847"
