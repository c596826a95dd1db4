# Generated: each `source` is the command that made the puzzle. Points follow size and solver effort, not human tests.
round: {title: Pencil Practice Round, minutes: 90}
---
genre: easy-as
title: "Easy As 5x5"
source: gpasp generate easy-as --size 5x5 --difficulty easy --seed 101
points: 8
letters: ABC
grid: |
  . . . . .
  . . C . .
  . . . . .
  . . . . .
  . . . . .
bottom: ". . B . ."
left: ". . . . C"
diagonals:
  r1c2 SE: A
  r1c3 SE: B
  r1c4 SW: C
  r1c5 SW: C
  r4c1 NE: B
  r4c5 NW: B
  r5c4 NW: B
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "XBACX, CXBXA"
---
genre: easy-as
title: "Easy As 6x6"
source: gpasp generate easy-as --size 6x6 --difficulty easy --seed 102
points: 14
letters: ABCD
grid: |
  A . B . . .
  . A . . . x
  . C . . . .
  x . . A . .
  C . . . . .
  . . . . . .
top: A . . . . .
bottom: B . . D . .
left: ". . D B . B"
diagonals:
  r1c1 SE: A
  r1c3 SE: B
  r1c4 SE: C
  r1c5 SW: B
  r1c6 SW: D
  r2c1 SE: C
  r3c1 SE: D
  r3c6 NW: B
  r4c6 NW: A
  r5c6 NW: A
  r6c2 NE: A
  r6c2 NW: C
  r6c4 NE: D
  r6c5 NE: A
  r6c5 NW: D
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "DCXXAB, BXADXC"
---
genre: easy-as
title: "Easy As 6x6"
source: gpasp generate easy-as --size 6x6 --difficulty medium --seed 103
points: 24
letters: ABCD
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". . A . . ."
left: ". . B . . ."
right: D D . . C .
diagonals:
  r1c2 SE: A
  r1c6 SW: B
  r2c1 NE: C
  r5c6 NW: A
  r6c2 NE: D
  r6c4 NW: B
  r6c6 NW: C
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "XCDXAB, ADXBXC"
---
genre: easy-as
title: "Easy As 7x7"
source: gpasp generate easy-as --size 7x7 --difficulty hard --seed 104
points: 50
letters: ABCD
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
bottom: D . . . . . .
left: ". . . . . A ."
right: ". . B . B . ."
diagonals:
  r1c2 SE: A
  r1c3 SW: B
  r1c4 SE: B
  r1c5 SW: A
  r1c7 SW: A
  r4c1 NE: A
  r4c7 NW: C
  r5c1 SE: A
  r6c1 NE: C
  r7c3 NE: A
  r7c4 NE: C
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "CXBXXDA, ABXDXXC"
---
genre: skyscrapers
title: "Skyscrapers 4x4"
source: gpasp generate skyscrapers --size 4x4 --difficulty easy --seed 105
points: 6
grid: |
  . . . .
  . . . .
  . 3 . .
  . . . .
top: ". 3 . ."
bottom: ". . 2 ."
left: ". . 1 ."
right: ". . 3 ."
diagonals:
  r1c2 SW: 2
  r2c4 NW: 1
  r3c4 SW: 2
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "1243, 3124"
---
genre: skyscrapers
title: "Skyscrapers 5x5"
source: gpasp generate skyscrapers --size 5x5 --difficulty easy --seed 106
points: 14
grid: |
  . . . . .
  4 . . . .
  . . . . .
  . . . . .
  . . 3 . .
top: ". 2 . . 3"
bottom: ". 1 . . ."
left: ". . . . 2"
right: "3 . . . 2"
diagonals:
  r1c1 SE: 3
  r1c3 SE: 1
  r1c3 SW: 1
  r4c1 SE: 1
  r5c1 NE: 3
  r5c3 NE: 2
  r5c4 NE: 2
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "24531, 52413"
---
genre: skyscrapers
title: "Skyscrapers 6x6"
source: gpasp generate skyscrapers --size 6x6 --difficulty medium --seed 107
points: 40
grid: |
  . . . . . 1
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "4 3 2 . . ."
bottom: ". . . . . 4"
left: ". 4 . . . ."
right: ". . . . . 3"
diagonals:
  r1c2 SW: 1
  r1c3 SE: 2
  r4c1 NE: 2
  r4c6 NW: 1
  r5c6 NW: 2
  r6c2 NE: 4
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "563124, 126345"
---
genre: skyscrapers
title: "Skyscrapers 6x6"
source: gpasp generate skyscrapers --size 6x6 --difficulty hard --seed 108
points: 60
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". 2 . . . ."
bottom: ". . . 2 . ."
left: ". . 1 . . ."
right: "4 . . . . ."
diagonals:
  r1c2 SE: 3
  r1c5 SW: 2
  r1c6 SW: 3
  r3c6 NW: 2
  r4c1 SE: 2
  r5c1 SE: 2
  r5c6 NW: 2
  r6c1 NE: 1
  r6c4 NW: 3
  r6c5 NW: 3
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "416532, 653241"
---
genre: arrows
title: "Arrows 6x6"
source: gpasp generate arrows --size 6x6 --difficulty easy --seed 109
points: 10
grid: |
  . o o o o .
  o 7 o 4 3 o
  o 3 1 0 1 o
  o 4 o 0 1 o
  o 7 3 4 2 o
  . o o o o .
answer_lines: [row 1, row 6]
expect:
  count: 1
  answer: "IZNZ, INNN"
---
genre: arrows
title: "Arrows 7x7"
source: gpasp generate arrows --size 7x7 --difficulty easy --seed 110
points: 18
grid: |
  . o o o o o .
  o 3 6 3 3 5 o
  o 2 o 3 o 2 o
  o 5 5 2 4 3 o
  o 3 3 0 o 2 o
  o 3 5 4 3 5 o
  . o o o o o .
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "NIZNZ, IINZI"
---
genre: arrows
title: "Arrows 8x8"
source: gpasp generate arrows --size 8x8 --difficulty medium --seed 111
points: 35
grid: |
  . o o o o o o .
  o 4 5 6 5 2 4 o
  o 5 8 6 o 2 4 o
  o 7 7 3 3 3 o o
  o 6 5 2 2 1 6 o
  o 2 o 2 o 1 3 o
  o 4 4 4 4 2 5 o
  . o o o o o o .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "IIIZZI, IIZNNI"
---
genre: arrows
title: "Arrows 8x8"
source: gpasp generate arrows --size 8x8 --difficulty hard --seed 112
points: 55
grid: |
  . o o o o o o .
  o 3 3 6 3 3 4 o
  o 4 4 3 5 5 2 o
  o 5 o 3 o 5 4 o
  o 4 2 4 3 5 3 o
  o 5 o 4 6 3 o o
  o 3 2 5 2 3 1 o
  . o o o o o o .
answer_lines: [row 1, row 8]
expect:
  count: 1
  answer: "INNZNZ, IZIIIN"
---
genre: yajilin
title: "Yajilin 6x6"
source: gpasp generate yajilin --size 6x6 --difficulty easy --seed 113
points: 8
grid: |
  0SE .   .   .   x   2SW
  0NE .   .   .   .   .
  .   .   0N  .   .   .
  .   .   .   .   .   .
  .   0S  0NE .   .   .
  .   .   .   .   .   .
expect:
  count: 1
  answer: "401300"
---
genre: yajilin
title: "Yajilin 7x7"
source: gpasp generate yajilin --size 7x7 --difficulty easy --seed 114
points: 12
grid: |
  1SE 1SW .   .   .   0SW 2SW
  .   .   .   .   .   .   .
  .   .   .   .   .   .   .
  .   .   .   .   0NE .   .
  .   .   .   1W  .   .   .
  .   x   .   .   .   .   .
  .   .   .   .   .   1NE x
expect:
  count: 1
  answer: "3150370"
---
genre: yajilin
title: "Yajilin 8x8"
source: gpasp generate yajilin --size 8x8 --difficulty medium --seed 115
points: 22
grid: |
  0SE .   .   0SE .   .   0W  1S
  1SE .   .   0SE .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   1SE .   .   .
  .   .   0N  .   .   .   .   .
  .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .
  2N  x   .   .   .   .   2W  x
expect:
  count: 1
  answer: "00182713"
---
genre: yajilin
title: "Yajilin 9x9"
source: gpasp generate yajilin --size 9x9 --difficulty medium --seed 116
points: 32
grid: |
  .   .   .   .   2W  .   .   0SE x
  .   .   .   .   .   .   .   .   .
  .   .   .   .   x   .   .   .   .
  .   x   .   .   .   .   .   .   .
  .   .   .   x   .   .   .   x   x
  .   x   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   x   .
  2NE .   .   1NE x   .   .   .   .
  0E  .   .   .   .   .   .   x   1N
expect:
  count: 1
  answer: "100173760"
---
genre: yajilin
title: "Yajilin 10x10"
source: gpasp generate yajilin --size 10x10 --difficulty hard --seed 117
points: 55
grid: |
  x   x   .   .   .   .   .   .   2SW 0S
  .   .   .   x   x   .   .   .   .   .
  .   .   .   .   .   .   .   .   x   .
  .   .   .   .   x   .   .   2N  .   .
  x   1E  .   .   .   .   x   .   .   .
  .   .   2E  .   .   .   1SW .   .   .
  .   .   .   .   .   .   .   .   .   .
  .   .   .   x   .   .   1NW x   .   .
  .   .   .   x   .   .   .   .   .   .
  x   x   .   .   .   .   .   .   .   .
expect:
  count: 1
  answer: "8130840316"
---
genre: eight-winds
title: "Eight Winds 6x6"
source: gpasp generate eight-winds --size 6x6 --difficulty easy --seed 118
points: 8
grid: |
  . . . . 4 .
  . . . 1 . .
  4 . 2 . 3 .
  . 1 . 1 . .
  . . 6 . 5 .
  . . . . . .
dots: [r2c1, r2c2, r2c5, r3c4, r6c3, r6c6]
expect:
  count: 1
  answer: "426135"
---
genre: eight-winds
title: "Eight Winds 8x8"
source: gpasp generate eight-winds --size 8x8 --difficulty easy --seed 119
points: 16
grid: |
  . . 1 . . 2 . .
  . 1 . . 5 . 1 .
  . . . 3 . . . .
  4 . . . 3 . . .
  . . 5 . . 5 . .
  2 . . . 2 . . .
  . . 2 . . 6 . 2
  . . . 4 . . . .
dots: [r4c3, r4c4, r4c6, r5c8, r7c5, r8c2]
expect:
  count: 1
  answer: "233456"
---
genre: eight-winds
title: "Eight Winds 9x9"
source: gpasp generate eight-winds --size 9x9 --difficulty medium --seed 120
points: 28
grid: |
  .  .  .  1  .  .  .  .  .
  .  1  .  .  .  .  .  11 .
  6  .  .  4  .  2  .  .  .
  .  5  .  .  3  .  1  .  .
  .  .  .  4  .  2  .  1  .
  .  .  1  .  .  .  3  .  3
  .  2  .  1  .  .  .  2  .
  .  .  1  .  .  7  .  .  .
  .  .  .  .  .  .  .  .  .
dots: [r1c2, r1c7, r2c1, r5c9, r6c4, r7c6]
expect:
  count: 1
  answer: "445317"
---
genre: eight-winds
title: "Eight Winds 10x10"
source: gpasp generate eight-winds --size 10x10 --difficulty hard --seed 121
points: 45
grid: |
  . 7 . . . 3 . . . .
  . . . . . . 4 . . .
  1 . 2 . 7 . . 2 . .
  . 1 . 9 . . 2 . 1 .
  3 . . . . . . . . .
  . . 1 . . 7 . . 1 .
  . 1 . . . . . 1 . .
  2 . 2 . 2 . . . . .
  . 1 . 3 . 3 . 2 . 7
  . . . . . . . . . .
dots: [r1c10, r2c9, r4c6, r4c8, r9c3, r10c4]
expect:
  count: 1
  answer: "237222"
---
genre: products
title: "Products 5x5"
source: gpasp generate products --size 5x5 --difficulty easy --seed 122
points: 10
grid: |
  . . . . x
  . . . . .
  . . . . .
  . . . . .
  . . . x .
top: ". 16 . . 10"
left: ". . . 63 ."
diagonals:
  r1c2 SW: 2
  r1c3 SW: 48
  r1c4 SE: 5
  r3c1 SE: 18
  r3c5 SW: 270
  r4c1 SE: 1
expect:
  count: 1
  answer: "22131"
---
genre: products
title: "Products 6x6"
source: gpasp generate products --size 6x6 --difficulty easy --seed 123
points: 18
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 6 x .
  . . . . . .
top: ". 7 . . 72 15"
left: "30 . 18 . . ."
diagonals:
  r1c3 SE: 45
  r1c5 SE: 1
  r3c6 SW: 66
  r4c1 SE: 132
  r5c1 SE: 4
expect:
  count: 1
  answer: "423112"
---
genre: products
title: "Products 6x6"
source: gpasp generate products --size 6x6 --difficulty medium --seed 124
points: 28
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "88 48 . 60 45 21"
left: "4 30 . . . ."
diagonals:
  r1c3 SE: 50
  r3c6 SW: 9
  r4c1 SE: 8
  r4c6 SW: 1
  r5c6 SW: 7
expect:
  count: 1
  answer: "244131"
---
genre: products
title: "Products 7x7"
source: gpasp generate products --size 7x7 --difficulty hard --seed 125
points: 50
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
top: "5 . 48 14 52 . ."
left: "30 . 6 130 48 14 ."
diagonals:
  r4c7 SW: 10
  r5c1 SE: 1
  r6c1 SE: 1
  r6c7 SW: 11
expect:
  count: 1
  answer: "1325216"
---
genre: slitherlink-diagonal
title: "Slitherlink (Diagonal) 4x4"
source: gpasp generate slitherlink-diagonal --size 4x4 --difficulty easy --seed 126
points: 12
grid: |
  0 2 1 2
  3 3 2 2
  2 1 0 2
  1 3 1 3
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "OXOX, OOOX"
---
genre: slitherlink-diagonal
title: "Slitherlink (Diagonal) 5x5"
source: gpasp generate slitherlink-diagonal --size 5x5 --difficulty easy --seed 127
points: 22
grid: |
  2 3 3 3 2
  2 0 2 1 1
  2 3 2 2 1
  1 2 2 2 3
  3 2 2 1 1
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "XXOXX, OOOOO"
---
genre: slitherlink-diagonal
title: "Slitherlink (Diagonal) 6x6"
source: gpasp generate slitherlink-diagonal --size 6x6 --difficulty medium --seed 128
points: 45
grid: |
  1 2 0 1 2 1
  2 3 1 3 2 2
  1 1 2 . 0 2
  1 1 3 2 2 2
  3 1 2 1 1 1
  1 2 3 3 3 3
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "XXOOXX, XOOXOO"
---
genre: slitherlink-diagonal
title: "Slitherlink (Diagonal) 6x6"
source: gpasp generate slitherlink-diagonal --size 6x6 --difficulty hard --seed 129
points: 65
grid: |
  2 1 3 . 1 1
  2 2 2 1 . .
  1 1 2 0 3 0
  2 . 2 0 1 .
  3 1 . 1 1 2
  3 2 1 1 3 2
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "OOOXXX, OXXOOX"
---
genre: snake-diagonal
title: "Snake (Diagonal) 6x6"
source: gpasp generate snake-diagonal --size 6x6 --difficulty easy --seed 130
points: 8
grid: |
  . . . . . .
  x o . . . .
  . . . . . .
  . . o . . .
  . . x . . .
  . . . . . .
top: ". 4 3 . 3 ."
left: "4 3 . 5 . 4"
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "XXXXXO, OOOOXX"
---
genre: snake-diagonal
title: "Snake (Diagonal) 7x7"
source: gpasp generate snake-diagonal --size 7x7 --difficulty easy --seed 131
points: 14
grid: |
  x . . . x . x
  x o . . . . .
  . . . x . . .
  o . . x . . .
  . . x . . . .
  . . x . . . x
  . . x . . . .
top: "1 2 2 5 2 5 ."
left: "2 4 2 3 3 . ."
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "XXXXXOO, XOXOXOX"
---
genre: snake-diagonal
title: "Snake (Diagonal) 8x8"
source: gpasp generate snake-diagonal --size 8x8 --difficulty medium --seed 132
points: 28
grid: |
  . . . . . . . .
  . o . . . . . .
  . x . . o . x .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
top: "3 5 . . 4 3 . 5"
left: "2 3 4 3 . 4 3 2"
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "OXXXOOXO, XOXOOXXX"
---
genre: snake-diagonal
title: "Snake (Diagonal) 8x8"
source: gpasp generate snake-diagonal --size 8x8 --difficulty hard --seed 133
points: 42
grid: |
  . . x . . . . .
  . . o . . . . x
  . . . . . . . x
  . . . . . . . .
  . . . o . . . .
  . . . . . . . .
  . . . . . x . .
  . . . . . . . .
top: "4 2 4 . 4 . 4 3"
left: "3 . . 4 . 3 . 4"
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "OXXXXOXO, XOOOOXXX"
---
genre: snake-diagonal
title: "Snake (Diagonal) 9x9"
source: gpasp generate snake-diagonal --size 9x9 --difficulty hard --seed 134
points: 58
grid: |
  . . . . . . . . .
  . . x . . . x . .
  . . . . . . . . .
  . o . . . . . x .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . x .
  . o . . . . . . .
  . . . . . . . . .
top: "4 4 3 6 . . . 3 6"
left: "5 . 2 4 . . 4 4 3"
answer_lines: [row 1, row 6]
expect:
  count: 1
  answer: "OOOOXXOXX, XXOXXOXXO"
