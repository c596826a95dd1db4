# Drafts of generated puzzles that take longest, as `python -m benchmarks.drafts --keep` finds them.
genre: fillomino
title: "Fillomino, nine in ten removed"
grid: |
  . . . . . . . . . .
  . . . . . . . . 5 5
  . . . . . . . . . .
  . . . . . . . . . .
  1 . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . 5 . .
  . . . . . . . . . .
  . 6 . . . . . . . .
  . . . . . . . . . .
answer_lines: [row 5, row 9]
---
genre: clock-faces-sudoku
title: "Clock Faces Sudoku, two thirds removed"
grid: |
  . . . . . . . . 6
  . . . . 5 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
clockwise: [r1c8, r3c6, r5c2, r5c4, r5c7]
anticlockwise: [r1c7, r2c1, r4c2, r6c4, r7c6, r8c3]
---
genre: fillomino
title: "Fillomino, nine in ten removed"
grid: |
  . . . . . . . . . .
  . . 6 . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . 3 . 4 . 6 6
  . . . . . . . . 1 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
answer_lines: [row 9, row 10]
---
genre: fillomino
title: "Fillomino, two thirds removed"
grid: |
  2 . . 6 . . . . . .
  . 5 . 5 . . . . . 5
  . . . . . . . . . 5
  . . 1 . 6 . . . . .
  . 5 . . . . 6 . . .
  . . . . . . . . . .
  2 . . . . . 4 . . 6
  . . . 4 . . . . . .
  . . . . . . . . 5 .
  . 6 . . . . 3 . . .
answer_lines: [row 5, row 9]
---
genre: araf
title: Araf
grid: |
  ? . 3 . . 4
  . 4 . . 5 2
  5 4 . ? 2 .
  . . . ? . 6
  . ? ? 4 . .
  3 4 . . . ?
answer_lines: [row 4, row 5]
---
genre: little-killer-sudoku
title: Little Killer Sudoku
grid: |
  . . . . . . . . .
  . 1 . . . . . . .
  7 . . . 6 . . . .
  . . . . . . 3 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . 9 . .
  . . . . . . . . .
little_killer:
  r1c3 SW: 13
  r1c4 SW: 20
  r1c7 SW: 47
  r4c1 SE: 22
  r4c9 NW: 25
  r7c1 SE: 21
  r8c1 SE: 8
  r8c9 NW: 32
  r9c3 NE: 49
  r9c6 NE: 27
  r9c7 NE: 12
  r9c8 NE: 11
answer_lines: [row 5, row 9]
---
genre: tapa
points: 20
grid: |
  .   .   .   2   .   .   .   .   .   .
  .   6   .   .   .   6   .   .   1/4 .
  .   .   .   3/3 .   .   .   .   .   .
  .   .   .   .   .   .   .   .   2/4 .
  .   .   .   .   .   .   2/3 .   .   .
  1/2 .   1/3 .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .   3
  .   .   .   .   .   7   .   .   .   .
  .   .   .   .   1/3 .   .   2/4 .   .
  .   4   .   2   .   .   .   .   1/3 .
answer_lines: [row 3, row 6]
