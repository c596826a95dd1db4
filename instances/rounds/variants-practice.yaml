---
round:
  title: Variants Practice Round
  minutes: "120"
---
genre: queen-sudoku
source: gpasp generate queen-sudoku --size 9x9 --difficulty easy --seed 1
points: 25
grid: |
  1 . . . . . 3 . .
  . 2 6 . . . . . .
  8 3 . 4 . . . . .
  5 7 . . 8 . 9 . .
  . . 3 9 . 5 1 . .
  . . 1 . 7 . . 6 2
  . . . . . 3 . 9 5
  . . . . . . 7 3 .
  . . 5 . . . . . 1
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "718643295, 294851736"
---
genre: either-or-sudoku
source: gpasp generate either-or-sudoku --size 6x6 --difficulty easy --seed 2
points: 15
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
either_digits:
  r1c2 r2c2: 6
  r1c4 r2c4: 1
  r2c1 r2c2: 1
  r2c1 r3c1: 6
  r2c2 r3c2: 2
  r2c5 r2c6: 3
  r3c1 r4c1: 5
  r3c2 r3c3: 4
  r4c2 r5c2: 3
  r4c3 r4c4: 4
  r4c3 r5c3: 3
  r4c6 r5c6: 6
  r5c6 r6c6: 5
  r6c2 r6c3: 4
  r6c4 r6c5: 2
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "365142, 412563"
---
genre: arithmetic-pairs-sudoku
source: gpasp generate arithmetic-pairs-sudoku --size 6x6 --seed 3
points: 20
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
pair_differences:
  r1c1 r1c2: 1
  r3c3 r3c4: 3
  r5c5 r5c6: 1
pair_products:
  r1c1 r1c2: 12
  r1c3 r1c4: 12
  r5c1 r6c1: 5
  r6c5 r6c6: 20
pair_ratios:
  r1c6 r2c6: "5:6"
  r2c5 r2c6: "1:2"
  r3c3 r4c3: "1:2"
  r4c5 r5c5: "1:3"
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "346215, 451362"
---
genre: quad-max-sudoku
source: gpasp generate quad-max-sudoku --size 6x6 --seed 4
points: 10
grid: |
  . . . . . 2
  . . . . . .
  2 . . . 4 .
  . 6 . . . 1
  . . . . . .
  4 . . . . .
quad_max:
  r1c4: NW
  r1c5: SW
  r2c2: SE
  r3c3: NE
  r4c4: SE
  r5c1: SE
  r5c2: SE
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "564231, 456123"
---
genre: mathrax-sudoku
source: gpasp generate mathrax-sudoku --size 6x6 --seed 5
points: 15
grid: |
  . . . . . .
  . . . . 4 .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
mathrax:
  r1c2: "1-"
  r2c3: "1/"
  r3c1: "6x"
  r3c4: "2/"
  r4c1: "1-"
  r5c2: "4-"
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "542136, 421653"
---
genre: sequence-sudoku
source: gpasp generate sequence-sudoku --size 9x9 --difficulty easy --seed 6
points: 35
grid: |
  . . . . . . . . 4
  . . . 1 . . . . 9
  . 5 . . 6 . . . .
  1 8 . 4 . . . . .
  4 . . . . . . . 3
  . . . . . 7 . 8 1
  . . . . 1 . . 7 .
  8 . . . . 6 . . .
  3 . . . . . . . .
sequence_lines:
- r2c7 r3c6 r4c5 r3c4
- r3c1 r4c2 r4c3 r5c4 r6c3
- r4c1 r5c2 r6c2 r7c2 r7c1
- r6c7 r7c6 r6c5 r5c6
- r7c7 r6c8 r5c7 r4c7 r4c6
- r8c5 r9c4 r9c3 r9c2 r8c1
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "718359264, 264178539"
---
genre: lockout-sudoku
source: gpasp generate lockout-sudoku --size 6x6 --seed 7
points: 15
grid: |
  . . . . 4 .
  . . . 6 . .
  . . . . . .
  . . . . . .
  . . 2 . . .
  . 1 . . . .
lockout_lines: [r1c2 r2c1 r3c2, r2c3 r3c4 r2c5 r1c4, r3c5 r4c4 r5c5 r6c6, r5c6 r4c5 r3c6 r2c6]
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "265143, 426531"
---
genre: greater-than-killer-sudoku
source: gpasp generate greater-than-killer-sudoku --size 6x6 --seed 8
points: 10
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
compared_cages:
  r1c1 r1c2: 7
  r1c3 r1c4 r1c5: 10
  r1c6 r2c6: 6
  r2c1 r3c1 r4c1: "?"
  r2c2 r3c2: 10
  r2c3 r3c3 r4c2 r4c3: 11
  r2c4 r2c5 r3c4: "?"
  r3c5 r4c5: 5
  r3c6 r4c6: "?"
  r4c4 r5c4: 3
  r5c1 r6c1: 11
  r5c2 r5c3 r6c2: 7
  r5c5 r5c6 r6c5 r6c6: 13
  r6c3 r6c4: 9
greater_cages: [r2c2 r2c1, r2c4 r2c3, r3c4 r4c4, r3c6 r2c6, r3c6 r3c5, r4c2 r4c1, r5c1 r4c1]
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "162435, 614253"
---
genre: shaken-clones-sudoku
source: gpasp generate shaken-clones-sudoku --size 9x9 --difficulty easy --seed 9
points: 35
grid: |
  . . . . . . . 3 9
  . . . . . . . . 2
  8 . . . . . . 1 .
  4 2 . 6 . . . . .
  . . 1 7 . 9 5 . .
  . . . . . 3 . 6 7
  . 8 . . . . . . 6
  2 . . . . . . . .
  7 1 . . . . . . .
shaken_clones:
- [r2c5 r3c5 r3c6 r4c6, r7c2 r8c1 r8c2 r9c1]
- [r2c9 r3c8 r3c9 r4c8, r7c7 r8c7 r9c6 r9c7]
- [r5c1 r5c2 r6c1, r7c9 r8c9 r9c9]
- [r5c4 r5c5 r6c3 r6c4, r2c1 r2c2 r3c1 r3c2]
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "652481739, 984315276"
---
genre: search-nine-sudoku
source: gpasp generate search-nine-sudoku --size 6x6 --seed 10
points: 20
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
search_arrows:
  r1c1: SE
  r1c5: S
  r1c6: S
  r2c6: SW
  r3c3: SE
  r4c2: SE
  r5c6: W
  r6c5: "N"
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "154362, 531246"
---
genre: rossini-sudoku
source: gpasp generate rossini-sudoku --size 9x9 --difficulty easy --seed 11
points: 45
grid: |
  . . . 2 7 8 9 . .
  . . . . . 5 . . .
  8 . . . 3 . . . .
  3 4 . . . . . . .
  7 . 2 . . . 5 . 3
  . . . . . . . 2 8
  . . . . 2 . . . 6
  . . . 6 . . . . .
  . . 6 3 8 9 . . .
rossini:
  top: ". . . rise fall fall fall . ."
  bottom: rise . . . fall fall . . .
  left: fall . fall rise . . rise . .
  right: rise . fall fall . . . . fall
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "631278954, 413657892"
---
genre: next-to-nine-sudoku
source: gpasp generate next-to-nine-sudoku --size 6x6 --seed 12
points: 20
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
next_to_nine:
  top: "2/3 . . . 5 2"
  left: "4 3/5 . 2/5 . 2/4"
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "143625, 624153"
---
genre: sudoku
source: "gpasp generate sudoku --size 21x21 --set box=3x3 --set 'grids=[r1c1, r1c13, r7c7, r13c1, r13c13]' --difficulty easy --seed 13"
points: 70
grids: [r1c1, r1c13, r7c7, r13c1, r13c13]
box: "3x3"
grid: |
  3 5 . 8 . . 7 . . . . . . . 4 . . 8 . . .
  1 . . 2 9 . . . 4 . . . . . . 2 . 7 6 . 4
  . . 9 . . . 2 . 6 . . . . 1 . . . . 8 2 .
  . 8 1 . 2 . . . 3 . . . . 2 7 . 4 3 . . .
  . 4 . . 3 8 . . . . . . . 3 . . . . . . .
  . . . 5 . . 4 9 . . . . 1 . . 8 . . . . 2
  . . . . . . . . . . . . 8 . . . . 4 . 6 .
  8 . 6 . . . . . . 2 . 7 . . . 7 . 9 2 . .
  5 . 4 9 . . . . . . . . . . . . . . . . 3
  . . . . . . . . . . 7 . 4 8 . . . . . . .
  . . . . . . 7 1 . . . . . 3 5 . . . . . .
  . . . . . . . 8 4 . 2 . . . . . . . . . .
  4 . . . . . . . . . . . . . . . . 6 8 . 1
  . . 6 4 . 1 . . . 9 . 6 . . . . . . 9 . 3
  . 1 . 2 . . . . 8 . . . . . . . . . . . .
  6 . . . . 4 . . 7 . . . . 9 7 . . 1 . . .
  . . . . . . . 9 . . . . . . . 8 3 . . 1 .
  . . . 5 7 . 2 3 . . . . 6 . . . 2 . 7 5 .
  . 2 5 . . . . 4 . . . . 1 . 6 . . . 4 . .
  7 . 4 1 . 2 . . . . . . 9 . . . 7 4 . . 2
  . . . 6 . . 5 . . . . . . . 2 . . 3 . 9 6
answer_lines: [row 3, row 7]
expect:
  count: 1
  answer: "479315286715436829, 297184635419872314965"
