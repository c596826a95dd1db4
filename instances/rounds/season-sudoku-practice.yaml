---
round:
  title: Season Sudoku Practice Round
  minutes: "90"
---
genre: diagonal-sudoku
source: gpasp generate diagonal-sudoku --size 9x9 --difficulty easy --seed 1
points: 10
grid: |
  . . 8 . 7 9 3 . 2
  . . 9 . . . 7 8 1
  . . . 1 3 . 4 . .
  3 . 7 . . . . . 4
  . 5 . . . . . 7 .
  9 . . . . . 5 . 3
  . . 3 . 5 4 . . .
  6 1 5 . . . 9 . .
  7 . 4 9 1 . 8 . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "148579362, 539462781"
---
genre: anti-knight-sudoku
source: gpasp generate anti-knight-sudoku --size 9x9 --difficulty medium --seed 2
points: 35
grid: |
  8 . . . 1 . 7 . 9
  . 2 . . 5 9 . 1 .
  4 . 1 . . . . . .
  . . . . . 1 . . .
  . . . . . . . . .
  . . . 5 . . . . .
  . . . . . . 9 . 3
  . 8 . 2 4 . . 6 .
  6 . 7 . 8 . . . 2
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "856314729, 235498671"
---
genre: windoku-sudoku
source: gpasp generate windoku-sudoku --size 9x9 --difficulty medium --seed 3
points: 25
grid: |
  1 8 9 . . 6 . 2 4
  4 . . . . . . 5 .
  . . 3 . . 2 9 8 .
  . . . . . . 4 . 3
  . . . . . . . . .
  3 . 7 . . . . . .
  . 9 1 8 . . 2 . .
  . 3 . . . . . . 9
  6 2 . 7 . . 1 3 8
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "189356724, 246138597"
---
genre: odd-even-sudoku
source: gpasp generate odd-even-sudoku --size 9x9 --difficulty easy --seed 4
points: 35
grid: |
  . . . . . . . . .
  . 6 . 1 . . . . .
  . 1 7 3 . 6 . . .
  . 4 . . . . . . .
  . . 6 . . . 2 . .
  . . . . . . . 3 .
  . . . 6 . 3 9 8 .
  . . . . . 7 . 1 .
  . . . . . . . . .
odd:
- r1c1
- r2c7
- r2c9
- r3c1
- r3c9
- r4c1
- r4c3
- r4c5
- r4c6
- r4c8
- r5c2
- r5c6
- r5c8
- r6c1
- r6c4
- r6c7
- r6c9
- r7c3
- r7c5
- r7c9
- r8c3
- r8c5
- r9c7
- r9c9
even: [r1c3, r1c9, r2c5, r3c5, r3c7, r4c4, r4c7, r4c9, r5c4, r6c2, r6c3, r6c5, r6c6, r7c1, r8c1, r9c1]
answer_lines: [row 2, row 9]
expect:
  count: 1
  answer: "268149753, 671928345"
---
genre: killer-sudoku
source: gpasp generate killer-sudoku --size 9x9 --difficulty hard --seed 5
points: 95
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
cages:
  r1c1 r1c2 r1c3 r2c1 r2c2: 18
  r1c4 r1c5 r1c6 r2c4 r3c4: 23
  r1c7 r1c8: 13
  r1c9 r2c9 r3c9: 11
  r2c3 r3c3: 17
  r2c5 r3c5 r3c6: 13
  r2c6 r2c7 r2c8 r3c8: 22
  r3c1 r3c2 r4c1 r5c1: 19
  r3c7 r4c6 r4c7: 20
  r4c2 r4c3 r5c2 r5c3: 23
  r4c4 r4c5 r5c5: 14
  r4c8 r4c9: 14
  r5c4 r6c3 r6c4 r6c5: 21
  r5c6 r5c7 r6c6 r6c7: 16
  r5c8 r5c9 r6c9: 14
  r6c1 r6c2 r7c2 r7c3: 15
  r6c8 r7c7 r7c8 r8c8: 17
  r7c1 r8c1 r9c1: 22
  r7c4 r8c3 r8c4 r9c4: 13
  r7c5 r7c6 r8c5: 18
  r7c9 r8c9 r9c8 r9c9: 21
  r8c2 r9c2 r9c3: 15
  r8c6 r9c5 r9c6: 15
  r8c7 r9c7: 11
answer_lines: [row 8, row 9]
expect:
  count: 1
  answer: "781246539, 952381674"
---
genre: arrow-sudoku
source: gpasp generate arrow-sudoku --size 9x9 --difficulty medium --seed 6
points: 50
grid: |
  5 7 . . . . . . .
  8 . 6 . . . . . .
  1 . . . . . . . .
  2 . . . 3 . . . 6
  4 . . . . . . . 8
  6 . . . 9 . . . 1
  . . . . . . . . 2
  . . . . . . 6 . 4
  . . . . . . . 9 7
arrows:
- r2c4 r3c4 r3c3 r3c2
- r2c5 r1c5 r1c6 r2c6
- r4c7 r3c8 r2c8 r1c7
- r5c2 r4c2 r3c1 r2c2
- r5c8 r6c8 r7c9 r8c8
- r6c2 r5c3 r5c4 r6c4
- r6c3 r7c2 r8c2 r9c3
- r8c5 r9c5 r9c4 r8c4
- r8c6 r7c6 r7c7 r7c8
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "579641283, 362514897"
---
genre: kropki-sudoku
source: gpasp generate kropki-sudoku --size 6x6 --seed 7
points: 20
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
white_dots:
- r1c1 r1c2
- r1c4 r1c5
- r1c4 r2c4
- r1c6 r2c6
- r2c1 r3c1
- r2c2 r3c2
- r2c3 r2c4
- r2c4 r2c5
- r3c2 r3c3
- r3c5 r4c5
- r3c6 r4c6
- r4c3 r4c4
- r4c4 r4c5
- r4c4 r5c4
- r5c4 r6c4
- r5c5 r6c5
black_dots:
- r1c1 r2c1
- r1c2 r2c2
- r1c5 r2c5
- r3c2 r4c2
- r3c3 r4c3
- r3c4 r4c4
- r5c1 r6c1
- r5c3 r6c3
- r5c6 r6c6
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "341562, 625431"
---
genre: xv-sudoku
source: gpasp generate xv-sudoku --size 9x9 --difficulty medium --seed 8
points: 65
grid: |
  . . . . . . . . .
  . . . 4 3 . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 1 5 . . .
  . . . . . . . . .
x_sums:
- r1c5 r1c6
- r2c3 r2c4
- r2c4 r3c4
- r2c5 r3c5
- r2c6 r2c7
- r2c6 r3c6
- r4c1 r4c2
- r4c6 r4c7
- r5c1 r5c2
- r5c5 r5c6
- r6c4 r7c4
- r7c3 r8c3
- r7c6 r7c7
- r8c1 r8c2
- r9c1 r9c2
- r9c4 r9c5
v_sums: [r3c3 r4c3, r4c7 r4c8, r5c9 r6c9, r7c2 r8c2, r7c9 r8c9, r9c6 r9c7]
answer_lines: [row 3, row 9]
expect:
  count: 1
  answer: "831672459, 379284165"
---
genre: renban-sudoku
source: gpasp generate renban-sudoku --size 9x9 --difficulty medium --seed 9
points: 65
grid: |
  . . . 6 . . 7 8 .
  8 . 7 . . . . . .
  . . 1 . . . 3 . .
  . . . 2 . . . . .
  . . . 4 . 6 . . .
  . . . . . 3 . . .
  . . 4 . . . 8 . .
  . . . . . . 2 . 9
  . 1 9 . . 8 . . .
renban_lines:
- r1c3 r2c2 r1c1
- r1c6 r1c5 r2c5
- r3c1 r4c2 r5c3 r6c3 r7c2
- r3c4 r4c5 r3c6 r2c7 r2c8
- r7c6 r6c5 r7c4 r8c3 r8c2
- r7c9 r6c8 r5c7 r4c7 r3c8
- r9c4 r9c5 r8c5
- r9c7 r8c8 r9c9
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "651897324, 265973148"
---
genre: whispers-sudoku
source: gpasp generate whispers-sudoku --size 9x9 --difficulty hard --seed 10
points: 55
grid: |
  . . . . . . . . .
  . . 1 . . . . . .
  . . 9 3 . . . 6 .
  . . 4 . 9 . . . 3
  . 9 5 6 . 7 1 4 .
  3 . . . 5 . 7 . .
  . 6 . . . 3 9 . .
  . . . . . . 4 . .
  . . . . . . . . .
whisper_lines:
- r3c3 r2c2 r1c1
- r3c7 r2c7 r2c8
- r3c9 r2c9 r1c8
- r6c4 r7c5 r8c5 r8c4 r9c4 r9c5
- r7c1 r8c1 r9c2
- r7c3 r8c3 r8c2
- r7c7 r8c8 r9c9
answer_lines: [row 1, row 9]
expect:
  count: 1
  answer: "783916524, 547169238"
---
genre: quadruple-sudoku
source: gpasp generate quadruple-sudoku --size 9x9 --difficulty medium --seed 11
points: 50
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
quadruples:
  r1c1: "4/5/6/8"
  r1c5: "4/7/8"
  r1c7: "1/9"
  r2c2: "2/3/6/9"
  r2c4: "1/5/7"
  r2c6: "4/4/5/6"
  r3c1: "3/7"
  r3c6: "3/4/6/9"
  r3c8: "4/8"
  r4c4: "2/6/8/9"
  r4c8: "2/4"
  r5c1: "2/4/8/9"
  r5c5: "5/7"
  r6c1: "9/9"
  r6c3: "6/7"
  r6c8: "4/6"
  r7c3: "5/6/7/8"
  r7c5: "2/3/9"
  r7c7: "5/6/7/8"
  r8c2: "5/8"
  r8c4: "4/6/7/8"
  r8c8: "1/3/5/9"
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "917532864, 328649751"
---
genre: fortress-sudoku
source: gpasp generate fortress-sudoku --size 9x9 --difficulty easy --seed 12
points: 45
grid: |
  . . . . . . . . .
  8 . . . . . . . 2
  7 . . . . . . 1 .
  . . 8 . 5 6 . . .
  . 4 2 . . . 6 5 .
  . . . 9 1 . 8 . .
  . 1 . . . . . . 4
  5 . . . . . . . 9
  . . . . . . . . .
fortress:
- r1c2
- r1c3
- r1c6
- r1c7
- r2c8
- r3c2
- r3c6
- r3c9
- r4c6
- r4c8
- r6c2
- r6c4
- r7c1
- r7c4
- r7c8
- r8c2
- r9c3
- r9c4
- r9c7
- r9c8
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "256147938, 794238516"
---
genre: sandwich-sudoku
source: gpasp generate sandwich-sudoku --size 6x6 --difficulty medium --seed 13
points: 20
grid: |
  . . . . . .
  6 . . . . .
  . . 4 . . .
  . . . 4 . .
  . . . . . 4
  . . . . . .
sandwich:
  top: ". 0 9 14 2 0"
  left: ". . . 7 0 ."
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "531642, 642351"
---
genre: little-killer-sudoku
source: gpasp generate little-killer-sudoku --size 6x6 --difficulty medium --seed 14
points: 15
grid: |
  . . . . . .
  . . . . . .
  3 1 . . . 6
  4 . . . 3 1
  . . . . . .
  . . . . . .
little_killer:
  r1c2 SW: 9
  r2c1 SE: 20
  r2c6 NW: 9
  r4c1 SE: 11
  r5c1 SE: 8
  r6c3 NE: 17
  r6c5 NE: 5
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "135642, 624315"
---
genre: x-sums-sudoku
source: gpasp generate x-sums-sudoku --size 6x6 --difficulty easy --seed 15
points: 25
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
first_sums:
  top: ". . 14 . 12 ."
  bottom: "16 . . . 3 8"
  right: "19 . . . . ."
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "523461, 415623"
