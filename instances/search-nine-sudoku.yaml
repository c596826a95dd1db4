---
genre: search-nine-sudoku
title: Search Nine Sudoku 1.1
source: gpasp generate search-nine-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 4 . . . 2 . .
  . . . . . . 6 7 .
  . 6 . 5 4 . . 3 .
  . . . . . . 4 . 1
  . . . . . . . . .
  8 . 7 . . . . . .
  . 8 . . 3 4 . 5 .
  . 3 6 . . . . . .
  . . 5 . . . 3 . .
search_arrows:
  r1c1: SE
  r3c3: NW
  r4c6: S
  r6c4: "N"
  r7c7: NE
  r9c9: "N"
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "261547938, 936152847"
