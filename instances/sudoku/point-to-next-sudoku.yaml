genre: point-to-next-sudoku
title: Point to Next Sudoku
source: gpasp generate point-to-next-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . 9
  . 8 . . . . . . 2
  . . 4 . . . . . 1
  . . . 5 . 2 . . .
  . . . . . . . . .
  . . . 4 . 3 . . .
  6 . . . . . 3 . .
  8 . . . . . . 6 .
  3 . . . . . . . .
next_arrows:
  r1c3: SE
  r1c8: W
  r2c1: E
  r2c6: S
  r2c7: S
  r2c8: NW
  r2c9: W
  r3c2: NE
  r3c3: E
  r3c6: SE
  r3c7: "N"
  r3c8: "N"
  r3c9: W
  r4c2: E
  r4c3: E
  r4c4: SW
  r4c7: SW
  r5c3: S
  r5c4: E
  r5c5: W
  r5c6: "N"
  r5c7: S
  r6c3: NE
  r6c6: "N"
  r6c7: "N"
  r6c8: S
  r7c1: E
  r7c2: "N"
  r7c3: E
  r7c4: E
  r7c7: "N"
  r7c8: "N"
  r8c1: NE
  r8c2: S
  r8c3: E
  r8c4: NE
  r8c9: W
  r9c2: "N"
  r9c7: E
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "567321849, 842135967"
