---
round:
  title: Season Pencil Practice Round
  minutes: "90"
---
genre: akari
source: gpasp generate akari --size 10x10 --seed 1
points: 10
grid: |
  . . . 1 . . . . . .
  . 0 . . 1 . . 3 . .
  1 . . . 1 . . 0 1 .
  . . . . . 2 . . . .
  . 0 0 0 . . . . . .
  . . . . . . 1 0 0 .
  . . . . 1 . . . . .
  . 1 1 . . 0 . . . 0
  . . 0 . . 1 . . 0 .
  . . . . . . 0 . . .
expect:
  count: 1
  answer: "1431652452"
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
  . . 3 . . 2 . .
  . . . . . . . .
  . . . 4 . . . 3
  . . . . 2 . . .
  . . . . . . . .
  2 . 1 . 1 . . 3
  . . . . . 5 . .
  . . 2 . . . . .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "52, 11"
---
genre: star-battle
source: gpasp generate star-battle --size 10x10 --difficulty hard --seed 5
points: 25
size: "10x10"
stars: 2
regions: |
  A B B B C C C C D D
  A A B B B C C D D D
  A B B B B C C D D D
  E B B E B C D D D D
  E E E E E C F F F D
  E E E E E C F G G G
  E E E E H H G G I G
  E J E E H H G I I G
  J J J J H G G G I I
  J J J H H H H G G G
expect:
  count: 1
  answer: "1413535262"
---
genre: suguru
source: gpasp generate suguru --size 8x8 --difficulty medium --seed 6
points: 35
regions: |
  A A A B B C C C
  D A A B B C C E
  D D F F B G E E
  D D H F F G G E
  I H H F J G G K
  I H H J J J K K
  I L L L M J N K
  I I L M M N N K
grid: |
  . 4 2 4 2 . 1 .
  . . 5 . 1 3 5 3
  . . . . . . . .
  . 5 . . . . . 4
  . 2 . . . . . .
  4 . . . 3 5 2 .
  . . . . . . . 4
  2 . . . . . . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "14245212, 35131354"
---
genre: shikaku
source: gpasp generate shikaku --size 10x10 --seed 7
points: 20
grid: |
  . . . . . . . . . .
  . 2 . 4 . . 9 . . .
  . 4 . 2 . . . . . .
  . . . . . . 6 4 . 8
  5 . . 3 . . . . . .
  . . . . . . 6 . . 4
  6 . 3 3 . . . . . .
  . . . . . . 3 . 8 .
  . . . 8 . . 8 . 4 .
  . . . . . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "13321, 211321"
---
genre: spiral-galaxies
source: gpasp generate spiral-galaxies --size 8x8 --seed 8
points: 15
size: "8x8"
centres:
- r1c2 r1c3
- r1c5 r1c6
- r1c7 r2c7
- r1c8 r2c8
- r2c3
- r3c4 r3c5
- r4c4 r4c5
- r4c7
- r5c2 r5c3 r6c2 r6c3
- r5c5
- r6c5 r6c6 r7c5 r7c6
- r6c7 r6c8
- r7c1 r7c2 r8c1 r8c2
- r7c8
- r8c3
- r8c6
- r8c7 r8c8
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "22211, 21212"
---
genre: hashi
source: gpasp generate hashi --size 9x9 --difficulty medium --seed 9
points: 20
grid: |
  3 . 5 . 3 . . . 3
  . . . 2 . 2 . 1 .
  4 . 3 . . . . . .
  . 2 . 4 . . . . 3
  . . . . . 2 . 1 .
  6 . 3 . 2 . . . .
  . 3 . 2 . 3 . 1 .
  2 . 2 . 3 . . . .
  . 2 . 3 . 4 . . 2
answer_lines: [row 7, row 9]
expect:
  count: 1
  answer: "21, 121"
---
genre: kakuro
source: gpasp generate kakuro --size 8x8 --difficulty medium --seed 10
points: 35
grid: |
  x     7\    9\    27\   x     x     x     x
  \6    .     .     .     6\    38\   17\   10\
  \41   .     .     .     .     .     .     .
  x     22\   19\15 .     .     .     .     .
  \23   .     .     .     14\24 .     .     .
  \35   .     .     .     .     .     17\   3\
  \29   .     .     .     .     .     .     .
  x     x     x     x     \16   .     .     .
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "X6784952, X896X897"
---
genre: tomtom
source: gpasp generate tomtom --size 6x6 --difficulty hard --seed 11
points: 35
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
cages:
  r1c1 r2c1 r3c1: "12x"
  r1c2 r2c2 r2c3 r3c2: "15+"
  r1c3 r1c4: "3-"
  r1c5 r2c4 r2c5: "7+"
  r1c6 r2c6: "1-"
  r3c3 r3c4 r4c4: "180x"
  r3c5 r3c6: "1-"
  r4c1 r5c1: "1-"
  r4c2 r4c3: "3/"
  r4c5 r4c6 r5c5: "60x"
  r5c2 r6c2: "3-"
  r5c3 r5c4: "1-"
  r5c6 r6c6: "5-"
  r6c1: 3
  r6c3 r6c4 r6c5: "7+"
answer_lines: [row 3, row 6]
expect:
  count: 1
  answer: "146523, 352146"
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
points: 15
size: "8x8"
regions: |
  A B B B B B B B
  A A B C D D D D
  E A C C C F F D
  E A E G G G F F
  E E E G H F F I
  J E G G H F I I
  J E H H H H H I
  J J J J H I I I
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "42, 21"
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
  x    .    .    2S:b .    .    .    .    3W:b
  .    .    .    1E:b .    2S:w 1W:w .    .
  .    .    .    .    .    .    .    .    .
  1E:b .    .    .    .    w    x    .    .
  .    .    2E:w .    .    .    .    .    .
  .    .    .    .    .    2W:w .    .    x
  1N:b x    .    .    .    .    x    .    .
  .    .    .    .    2E:b .    .    .    .
  .    .    .    .    3W:b .    .    .    .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "21, 1"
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
