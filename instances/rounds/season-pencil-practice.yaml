---
round:
  title: Season Pencil Practice Round
  minutes: "90"
---
genre: akari
source: gpasp generate akari --size 10x10 --seed 1
points: 10
grid: |
  0 . . x . . . 0 x .
  x 1 . . . . . . . .
  . . . 1 . . 0 . . 2
  . . . x . . . . . .
  . . . 1 . . . . x .
  . x . . . . 1 . . .
  . . . . . . x . . .
  3 . . 1 . . 0 . . .
  . . . . . . . . 2 x
  . x 1 . . . x . . 1
expect:
  count: 1
  answer: "3420741214"
---
genre: masyu
source: gpasp generate masyu --size 8x8 --difficulty medium --seed 2
points: 15
grid: |
  . . w . . . w .
  . . . . . b . .
  w . . w . . w .
  . . w . . . . .
  . w . . w . . w
  . . . b . . w .
  . . . . w . . .
  b . . . w . w .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "ILILLLII, ILLLIILI"
---
genre: tapa
source: gpasp generate tapa --size 10x10 --difficulty hard --seed 3
points: 20
grid: |
  .   .   .   2   .   .   .   .   .   .
  .   6   .   .   .   6   .   .   1/4 .
  .   .   .   3/3 .   .   .   .   .   .
  .   .   .   .   .   .   .   .   1/4 .
  .   .   .   .   .   .   2/3 .   .   .
  1/2 .   1/3 .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .   3
  .   .   .   .   .   7   .   .   .   .
  .   .   .   .   1/3 .   .   2/4 .   .
  .   4   .   2   .   .   .   .   1/3 .
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "36, 113"
---
genre: nurikabe
source: gpasp generate nurikabe --size 8x8 --difficulty medium --seed 4
points: 10
grid: |
  6 . . . . . . 3
  . . . 2 . 2 . .
  . . . . . . . .
  . . . 1 . 2 . .
  . . 1 . . . . .
  . 3 . . 3 . . 3
  . . . 2 . . . .
  2 . . . . . . .
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "111, 5"
---
genre: star-battle
source: gpasp generate star-battle --size 10x10 --difficulty hard --seed 5
points: 20
size: "10x10"
stars: 2
regions: |
  A B B B B B C C C C
  A B B D D D C D D C
  A A E E D D D D C C
  A A E E E C C C C C
  E E E E E E C C C C
  E E F F E G G C H C
  I E E F F G G G H H
  I E F F F F G H H H
  I G G G G F G G H J
  I I G G G G G J J J
expect:
  count: 1
  answer: "4142531352"
---
genre: suguru
source: gpasp generate suguru --size 8x8 --difficulty medium --seed 6
points: 65
regions: |
  A B B C C C C D
  A A A C E E D D
  A F G H E E D I
  F F G H E J I I
  K F G H H J J I
  K F L H M J N N
  K L L L M J N N
  K K L M M M N O
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . 4 . . .
  . . . . . . 4 .
  . . . 4 . . . .
  . . 5 . . . . .
  . . . . . . . .
  . 5 . . . 1 . .
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "42124152, 13535241"
---
genre: shikaku
source: gpasp generate shikaku --size 10x10 --seed 7
points: 20
grid: |
  .  2  .  .  .  .  .  .  .  .
  4  .  .  .  .  .  6  .  2  2
  .  .  .  .  12 .  .  .  .  .
  .  2  .  .  .  .  .  10 .  .
  .  .  .  .  3  .  .  5  .  .
  .  .  4  .  .  5  .  .  .  .
  .  .  4  .  .  .  .  .  6  .
  .  .  .  .  .  8  .  .  .  .
  7  4  .  2  .  .  .  .  .  4
  .  .  .  .  .  .  .  .  8  .
answer_lines: [row 9, row 10]
expect:
  count: 1
  answer: "11242, 118"
---
genre: spiral-galaxies
source: gpasp generate spiral-galaxies --size 8x8 --seed 8
points: 15
size: "8x8"
centres:
- r1c1
- r1c3
- r1c4 r1c5 r2c4 r2c5
- r1c8
- r2c6
- r2c7 r2c8
- r3c4 r3c5
- r4c1 r4c2 r5c1 r5c2
- r4c5
- r5c4 r6c4
- r5c7 r6c7
- r6c5 r7c5
- r7c3 r7c4 r8c3 r8c4
- r7c7 r8c7
- r8c2
- r8c5
- r8c8
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "2312, 2411"
---
genre: hashi
source: gpasp generate hashi --size 9x9 --difficulty medium --seed 9
points: 10
grid: |
  3 . . 5 . . . . 3
  . . . . 2 . 4 . .
  . 2 . 4 . 2 . . .
  4 . . . . . 4 . 3
  . . 1 . 2 . . . .
  . 3 . 2 . . . . .
  3 . 3 . 3 . 2 . 1
  . . . 2 . 3 . . .
  2 . . . 4 . 3 . .
answer_lines: [row 4, row 7]
expect:
  count: 1
  answer: "1, 12"
---
genre: kakuro
source: gpasp generate kakuro --size 8x8 --difficulty medium --seed 10
points: 30
grid: |
  x     x     11\   41\   19\   28\   x     x
  x     \30   .     .     .     .     23\   6\
  x     \38   .     .     .     .     .     .
  x     x     6\16  .     .     .     .     .
  x     7\8   .     .     21\12 .     .     x
  \16   .     .     .     .     .     9\    x
  \22   .     .     .     .     .     .     x
  x     x     \29   .     .     .     .     x
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "XX8796XX, XX26X48X"
---
genre: tomtom
source: gpasp generate tomtom --size 6x6 --difficulty hard --seed 11
points: 20
grid: |
  . . 4 . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . 5
  . . . . . 2
cages:
  r1c1 r2c1: "2-"
  r1c2 r1c3 r2c3: "24x"
  r1c4 r2c4 r2c5: "9+"
  r1c5 r1c6 r2c6: "15x"
  r2c2 r3c2: "3-"
  r3c1: 1
  r3c3 r3c4: "2-"
  r3c5 r3c6 r4c5: "13+"
  r4c1 r4c2: "3/"
  r4c3 r4c4 r5c3 r6c3: "30x"
  r4c6 r5c4 r5c5 r5c6: "15+"
  r5c1 r6c1: "2-"
  r5c2 r6c2: "5+"
  r6c4 r6c5 r6c6: "11+"
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "634251, 265134"
---
genre: battleships
source: gpasp generate battleships --size 8x8 --difficulty medium --seed 12
points: 5
fleet: [3, 2, 2, 1, 1, 1]
top: "1 1 1 2 1 2 1 1"
left: "0 2 3 1 2 0 1 1"
grid: |
  . . . . . . . .
  . . > . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  o . . . . . . .
expect:
  count: 1
  answer: "02644051"
---
genre: lits
source: gpasp generate lits --size 8x8 --difficulty hard --seed 13
points: 10
size: "8x8"
regions: |
  A B B B C D D D
  A A B C C C C D
  E A B B C F C D
  E B B F F F D D
  E E B G G F F H
  E G G G I I H H
  E J J G G I I H
  J J G G H H H H
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "114, 411"
---
genre: cave
source: gpasp generate cave --size 8x8 --difficulty medium --seed 14
points: 10
grid: |
  .  11 .  .  .  9  9  13
  9  .  .  .  .  4  .  .
  .  .  .  .  .  .  .  6
  .  .  9  .  .  .  .  .
  .  .  5  .  .  .  .  .
  6  .  .  .  .  5  5  .
  .  .  .  .  .  .  5  .
  .  .  5  .  .  3  .  .
answer_lines: [row 3, row 8]
expect:
  count: 1
  answer: "21, 11"
---
genre: castle-wall
source: gpasp generate castle-wall --size 9x9 --difficulty medium --seed 15
points: 15
grid: |
  x    .    .    .    .    .    .    2W:b 2S:b
  x    .    2S:b .    .    .    .    .    .
  .    .    .    .    1N:w .    .    .    .
  .    0N:b .    .    .    .    .    3W:b .
  .    .    0E:b .    .    .    .    x    .
  .    .    .    .    .    .    .    .    .
  .    .    .    2N:w .    .    .    .    .
  0N:b .    .    1E:w .    .    4N:w .    2W:b
  x    .    .    .    .    .    .    .    6W:b
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "32, 11"
---
genre: tents
source: gpasp generate tents --size 10x10 --seed 16
points: 10
grid: |
  . . . . . . . . . t
  . . t . . t . . . .
  . . . t . t . . . .
  . . . t . . . . . .
  . . . t . . . t . .
  . . . . . t . . t .
  . t . t . . . . . t
  . . . . . . . . . .
  . . t . . t . . . .
  . . . . . t . t t .
top: ". . 1 3 1 . 2 . . ."
left: ". 4 0 3 . 4 0 . . 2"
expect:
  count: 1
  answer: "0203020425"
