# Puzzles for the techniques of digit genres that their examples do not need.
genre: skyscrapers
size: 4
top: 4 . . .
---
genre: easy-as
letters: AB
grid: |
  x . .
  . . .
  . . .
---
genre: doppelblock
grid: |
  x . . .
  . . . .
  . . . .
  . . . .
---
genre: latin-square
digits: [1, 1, 2, 2, 3]
size: 5
---
genre: tomtom
size: 6
cages: {r1c1 r1c2 r1c3 r2c1 r2c2 r2c3: 144x, r4c1 r4c2 r4c3 r5c1 r5c2 r5c3: 25+}
---
genre: [latin-square, product-killer]
size: 6
product_cages: {r1c1 r1c2 r1c3 r2c1 r2c2 r2c3: 144}
---
genre: [latin-square, killer]
size: 5
digits: 1-3
cages: {r1c1 r1c2 r1c3: 3, r3c1 r4c1 r4c2 r5c2: 2, r5c5: 1}
---
genre: [latin-square, kropki, thermo, renban, between, arrow, fortress]
all_given: false
size: 6
digits: 1-5
white_dots: [r1c1 r1c2]
thermometers: [r2c4 r2c5 r2c6]
renban_lines: [r3c1 r3c2 r3c3]
between_lines: [r4c4 r4c5 r4c6]
arrows: [r5c1 r5c2 r5c3]
fortress: [r6c6]
---
genre: [latin-square, numbered-rooms]
size: 4
digits: 0-3
rooms: {left: 2 . . .}
---
genre: japanese-sums
digits: 3
grid: |
  2 . .
  . . .
  . . .
---
genre: products
grid: |
  5 . .
  . x .
  . . .
---
genre: domino-search
grid: |
  0 0 1
  1 . 1
  0 2 2
---
genre: arrows
grid: |
  . o .
  o 2 .
  . . .
---
genre: magnets
regions: |
  a a g h m
  b b g h m
  c c i j n
  d d i j n
  e e k l o
  f f k l o
  p p r s t
  q q r s t
plus: {left: 1 1 1 1 1 1 1 1, top: . . 0 0 0}
---
genre: [killer-sudoku, off-by-one]
size: 6
cages:
  r1c1 r2c1: 12
  r1c2 r2c2 r2c3: 7
  r1c3 r1c4: 6
  r1c5 r1c6: 8
  r2c4 r2c5 r2c6 r3c5: 16
  r3c1 r3c2: 6
  r3c3 r4c2 r4c3 r5c3: 13
  r3c4 r4c4: 2
  r3c6 r4c5 r4c6: 11
  r4c1 r5c1 r5c2: 11
  r5c4 r6c4: 10
  r5c5 r6c5: 4
  r5c6 r6c6: 4
  r6c1 r6c2 r6c3: 14
