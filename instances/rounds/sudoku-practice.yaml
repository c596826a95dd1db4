# Generated: each `source` is the command that made the puzzle. Points follow size and solver effort, not human tests.
round: {title: Sudoku Practice Round, minutes: 90}
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty easy --seed 101
points: 15
grid: |
  . . 6 5 . 4 7 . 2
  7 5 3 . . . . . .
  . . 2 . 3 . 8 . .
  5 6 . . 8 . 4 1 .
  . 2 . 4 . 5 . 8 .
  . 4 1 . 6 . . 9 5
  . . 8 . 4 . 5 . .
  . . . . . . 3 4 9
  2 . 4 6 . 9 1 . .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "753821964, 492736851"
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty easy --seed 102
points: 15
grid: |
  1 . . 6 5 . 4 . .
  5 . . . . 2 . 6 .
  2 6 . 7 . . . 9 5
  8 1 7 3 . 6 . 5 .
  . 5 . . 7 . . 3 .
  . 3 . 5 . 4 7 2 8
  6 8 . . . 7 . 4 9
  . 2 . 4 . . . . 7
  . . 1 . 9 5 . . 6
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "574982163, 452879631"
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty medium --seed 103
points: 25
grid: |
  . . . 6 . . 8 . .
  . . . 9 4 3 . 1 .
  . . 4 . 7 1 . 5 .
  5 . . 7 . . 2 3 .
  4 . . . . . . . 6
  . 9 2 . . 6 . . 5
  . 5 . 4 1 . 3 . .
  . 8 . 3 6 5 . . .
  . . 3 . . 9 . . .
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "319652874, 143289567"
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty medium --seed 104
points: 25
grid: |
  . . 5 . 6 . 9 . .
  2 . . . . 4 . . .
  7 . . . 8 . . 2 .
  . . . . 5 1 4 . .
  6 . 8 . . . 7 . 5
  . . 3 8 9 . . . .
  . 7 . . 2 . . . 4
  . . . 5 . . . . 6
  . . 2 . 4 . 3 . .
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "296714853, 341579286"
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty hard --seed 105
points: 35
grid: |
  4 . 7 9 . . . . .
  . 1 . . . . . . 2
  . 6 . . 1 . . 5 4
  6 . 8 3 9 4 . . .
  . . . . . . . . .
  . . . 7 2 1 8 . 6
  8 7 . . 6 . . 4 .
  1 . . . . . . 6 .
  . . . . . 9 5 . 8
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "791586423, 159438267"
---
genre: sudoku
title: "Classic Sudoku 9x9"
source: gpasp generate sudoku --size 9x9 --difficulty hard --seed 106
points: 35
grid: |
  . . 9 8 5 . . . .
  7 . 2 . . . 8 . .
  3 4 . . 1 . . 5 .
  . . . 9 . . . 3 2
  . . . . 7 . . . .
  5 2 . . . 6 . . .
  . 9 . . 3 . . 1 6
  . . 1 . . . 3 . 5
  . . . . 2 1 4 . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "914372568, 523186974"
---
genre: parity-sudoku
title: "Parity Sudoku 9x9"
source: gpasp generate parity-sudoku --size 9x9 --difficulty medium --seed 107
points: 35
grid: |
  . . . . . . 2 4 .
  . 3 . . . . . . 8
  . . . . . . 6 . .
  . 4 . . 1 9 . . .
  3 . . . 6 . . . 7
  . . . 3 8 . . 1 .
  . . 4 . . . . . .
  7 . . . . . . 6 .
  . 2 3 . . . . . .
parity_lines:
- r1c3 r1c2 r2c2 r3c2 r4c3
- r1c4 r2c3 r3c3 r3c4
- r2c1 r3c1 r4c2 r5c3 r4c4
- r3c6 r3c5 r2c4 r1c5 r2c6
- r4c6 r4c5 r5c4
- r4c7 r5c6 r5c5 r6c5 r7c6
- r6c4 r6c3 r5c2 r5c1 r4c1
- r7c1 r6c1 r6c2 r7c3 r7c4
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "872493651, 694832175"
---
genre: tic-tac-toe-sudoku
title: "Tic-Tac-Toe Sudoku 9x9"
source: gpasp generate tic-tac-toe-sudoku --size 9x9 --difficulty medium --seed 108
points: 45
grid: |
  . 1 . 7 . . . 2 .
  . . 6 . . . 5 . .
  . . . . . . . 3 .
  . . 7 . . . . 4 .
  . . . . . . . . .
  . 9 . . . . 3 . .
  . 4 . . . . . . .
  . . 5 . . . 1 . .
  . 8 . . . 7 . 9 .
wins:
- r1c4 r1c5 r1c6
- r2c7 r2c8 r2c9
- r3c1 r3c2 r3c3
- r4c3 r5c2 r6c1
- r4c6 r5c6 r6c6
- r4c9 r5c8 r6c7
- r7c1 r8c2 r9c3
- r7c4 r8c5 r9c6
- r7c9 r8c8 r9c7
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "759216438, 231649875"
---
genre: one-touch-sudoku
title: "One Touch Sudoku 9x9"
source: gpasp generate one-touch-sudoku --size 9x9 --difficulty medium --seed 109
points: 55
grid: |
  . 9 . 7 . 5 . . .
  . 3 . . . . . . .
  1 . . . . . . . .
  . . . . . . 1 2 .
  8 . . . . . . . 5
  . 5 1 . . . . . .
  . . . . . . . . 3
  . . . . . . . 6 .
  . . . 4 . 1 . 8 .
touches: [r1c3, r2c3, r3c8, r5c3, r5c6, r6c2, r6c4, r6c6, r7c3]
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "537612894, 186349752"
---
genre: box-sequences-sudoku
title: "Box Sequences Sudoku 9x9"
source: gpasp generate box-sequences-sudoku --size 9x9 --difficulty medium --seed 110
points: 50
grid: |
  . . . . . . . . .
  . . . . . . 6 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . 6 . . . . . .
  . . . . . . . . .
sequences:
- r1c1 r1c2 r2c1 r2c2
- r1c5 r2c6 r1c6 r2c5 r3c5 r2c4 r3c4
- r1c9 r2c9 r3c9 r2c8 r1c7 r2c7 r3c7
- r4c1 r4c2 r5c3 r4c3
- r4c4 r5c4 r6c5
- r4c8 r4c7 r5c7 r5c8 r6c8 r6c9 r5c9 r4c9
- r5c1 r6c2 r5c2 r6c1
- r7c1 r8c2 r9c1
- r8c7 r7c7 r7c8 r7c9 r8c9 r9c9 r9c8 r9c7 r8c8
- r9c4 r8c5 r9c5 r9c6
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "254861793, 568147329"
---
genre: makodoku
title: "Makodoku 9x9"
source: gpasp generate makodoku --size 9x9 --difficulty medium --seed 111
points: 40
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . 9 . 3 . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
crosses:
- r1c1 r2c1
- r1c4 r1c5
- r1c5 r1c6
- r1c5 r2c5
- r1c8 r1c9
- r2c1 r2c2
- r2c1 r3c1
- r2c4 r3c4
- r2c7 r3c7
- r3c6 r3c7
- r3c7 r3c8
- r3c7 r4c7
- r3c8 r4c8
- r4c2 r5c2
- r4c6 r4c7
- r4c6 r5c6
- r4c7 r4c8
- r4c7 r5c7
- r4c8 r4c9
- r4c8 r5c8
- r5c1 r5c2
- r5c2 r5c3
- r5c2 r6c2
- r5c4 r6c4
- r5c6 r5c7
- r6c3 r6c4
- r6c3 r7c3
- r6c4 r6c5
- r6c4 r7c4
- r6c9 r7c9
- r7c3 r8c3
- r7c8 r7c9
- r7c9 r8c9
- r8c2 r8c3
- r8c3 r8c4
- r8c3 r9c3
- r8c6 r9c6
- r9c4 r9c5
- r9c5 r9c6
- r9c6 r9c7
pluses:
- r1c2 r2c2
- r1c8 r2c8
- r1c9 r2c9
- r2c2 r3c2
- r2c4 r2c5
- r2c5 r3c5
- r3c4 r3c5
- r3c4 r4c4
- r3c6 r4c6
- r4c3 r4c4
- r5c1 r6c1
- r5c3 r6c3
- r5c6 r6c6
- r6c8 r7c8
- r7c2 r7c3
- r7c2 r8c2
- r7c3 r7c4
- r7c7 r7c8
- r8c2 r9c2
- r8c5 r8c6
- r8c5 r9c5
- r8c8 r8c9
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "378265149, 931854672"
---
genre: clock-faces-sudoku
title: "Clock Faces Sudoku 9x9"
source: gpasp generate clock-faces-sudoku --size 9x9 --difficulty medium --seed 112
points: 55
grid: |
  . 8 . . . . . 6 .
  9 3 . . . . . . .
  . 6 5 . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . 6 9 .
  . . . . . . . 4 3
  . 9 . . . . . 1 .
clockwise: [r2c1, r2c4, r2c7, r2c8, r4c4, r5c2, r5c5, r5c7, r7c2, r7c5, r7c7, r8c4]
anticlockwise: [r1c4, r1c8, r3c3, r3c8, r4c1, r4c8, r5c4, r5c6, r6c1, r6c5, r7c4, r8c2, r8c5, r8c7, r8c8]
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "147983256, 329675184"
---
genre: irregular-sudoku
title: "Irregular Sudoku 9x9"
source: gpasp generate irregular-sudoku --size 9x9 --difficulty medium --seed 113
points: 45
grid: |
  . . . 3 . . . . 1
  . 9 . 2 . . . 3 .
  . . . . 7 8 . 6 .
  . 3 . . . . . . .
  . 8 . 6 . 7 . 1 .
  . . . . . . . 8 .
  . 6 . 7 2 . . . .
  . 4 . . . 3 . 9 .
  3 . . . . 9 . . .
regions: |
  A A B B B B C C C
  A A B B B B C C C
  D A A A B C C C E
  D A A F F F E E E
  D D D F F F E E E
  D D G H F I I E E
  D D G H F F I I I
  G G G H H H H I I
  G G G G H H H I I
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "231985674, 756432189"
---
genre: hashtag-sudoku
title: "Hashtag Sudoku 9x9"
source: gpasp generate hashtag-sudoku --size 9x9 --difficulty medium --seed 114
points: 50
grid: |
  . . 7 . . 8 . . .
  . 1 8 . . . . . .
  . . . 2 . . . . .
  . . 3 . . 9 . . .
  . . . 8 . 6 . . .
  . . . 3 . . 9 . .
  . . . . . 2 . . .
  . . . . . . 5 9 .
  . . . 1 . . 8 . .
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "695273184, 936582741"
---
genre: palindrome-sudoku
title: "Palindrome Sudoku 9x9"
source: gpasp generate palindrome-sudoku --size 9x9 --difficulty medium --seed 115
points: 35
grid: |
  . 7 . . . . . 3 .
  . . . 9 . . . . .
  3 . 2 . . . . . .
  . . . . . . . . 8
  . . . . . . . . .
  6 . . . . . . . .
  . . . . . . 7 . 2
  . . . . . 6 . . .
  . 1 . . . . . 5 .
palindromes:
- r1c2 r1c3 r2c4 r3c5 r4c4
- r3c7 r2c6 r2c5
- r5c2 r5c1 r4c1 r3c2 r2c1
- r5c3 r4c2 r3c3 r2c3 r2c2
- r5c5 r6c4 r7c4
- r6c7 r7c7 r7c6 r8c5 r9c5
- r7c1 r6c2 r7c3 r8c4
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "985642371, 637185294"
---
genre: delimited-kropki-sudoku
title: "Delimited Kropki Sudoku 9x9"
source: gpasp generate delimited-kropki-sudoku --size 9x9 --difficulty medium --seed 116
points: 45
grid: |
  . . . 5 . . 4 . .
  2 . . 6 . . . . .
  . . 6 . . . . . .
  . . . 8 . . . . .
  . . 7 . . . 6 . .
  . . . . . 5 . . .
  . . . . . . 8 . .
  . . . . . 4 . . 9
  . . 5 . . 1 . . .
kropki_lines:
- r1c1 r2c1 r2c2 r3c2 r3c1
- r1c4 r2c4 r3c4 r3c3 r2c3
- r2c7 r3c8 r4c8 r5c7 r4c6 r4c5 r3c5
- r4c4 r5c5 r5c6 r6c7 r7c8 r8c8
- r5c3 r4c2 r4c1 r5c1 r5c2 r6c2 r6c1
- r7c1 r8c1 r8c2 r8c3 r7c4
white_dots:
- r1c4 r2c4
- r2c1 r2c2
- r2c4 r3c4
- r2c7 r3c8
- r3c1 r3c2
- r3c3 r3c4
- r4c1 r4c2
- r4c1 r5c1
- r4c5 r4c6
- r4c6 r5c7
- r5c1 r5c2
- r6c7 r7c8
black_dots: [r2c3 r3c3, r3c8 r4c8]
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "546792183, 329867541"
