---
round:
  title: Catalogue Practice Round
  minutes: "90"
---
genre: nurimisaki
source: gpasp generate nurimisaki --size 8x8 --difficulty hard --seed 1
points: 10
grid: |
  . . . . . ? . .
  4 . 2 . . . ? .
  . . . . . . . .
  . . . . . . . 8
  4 . . . . . . .
  . . . ? . . . .
  . . . . ? . . .
  . . . ? . 8 . 3
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "OXOOXXOX, OXXXOXOX"
---
genre: shimaguni
source: gpasp generate shimaguni --size 8x8 --difficulty hard --seed 2
points: 10
regions: |
  A B B C C C C D
  A A B E E C C D
  A A A E F G D D
  A A E E F G H H
  I F F F F G G H
  I F J K K G G H
  I J J K G G H H
  I J K K K G H H
grid: |
  6 . . . . . . 3
  . . . 1 . . . .
  . . . . 5 . . .
  . . . . . . 6 .
  . . . . . . . .
  . . 3 . . . . .
  . . . . . . . .
  . . . . . . . .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "OXXOXOXO, OOOXOXOO"
---
genre: aqre
source: gpasp generate aqre --size 7x7 --difficulty medium --seed 3
points: 10
regions: |
  A B C C D D D
  A B B C C C C
  E E F F F F G
  E E E F H G G
  I I I I H J J
  K L M N N N O
  K L M P P P O
grid: |
  0 3 2 . 3 . .
  . . . . . . .
  . . 4 . . . 1
  . . . . 2 . .
  3 . . . . 2 .
  0 2 2 0 . . 1
  . . . 1 . . .
answer_lines: [row 4, row 7]
expect:
  count: 1
  answer: "OXXOOXO, XOOOXXX"
---
genre: nurimaze
source: gpasp generate nurimaze --size 8x8 --difficulty hard --seed 4
points: 10
regions: |
  1  1  2  3  4  5  6  7
  8  9  10 3  11 12 6  7
  8  9  10 13 14 15 16 16
  17 18 19 14 14 15 20 21
  22 23 24 24 25 26 20 20
  27 23 28 29 30 26 31 31
  32 32 33 29 34 35 36 36
  37 37 33 38 34 39 36 40
grid: |
  o . . . o . . .
  . . . . . . . .
  . . s . . . . .
  . o . . . . . .
  . . . . . . . .
  . . . . . . . .
  t . . . . o . .
  . . . . g . . .
answer_lines: [row 6, row 8]
expect:
  count: 1
  answer: "OXOOOXOO, OOXOXOXO"
---
genre: slant
source: gpasp generate slant --size 7x7 --difficulty hard --seed 5
points: 30
size: "7x7"
corners: |
  . 1 . 2 . 1 2 .
  1 . 1 . 3 . . 2
  . . 3 1 2 3 . 1
  1 . . . . . 3 .
  1 2 . . 3 . . 1
  1 . 3 2 . . . 1
  1 . 2 2 3 1 2 .
  0 1 . . . 1 1 .
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "NNNZZNZ, NNZZZNN"
---
genre: sashigane
source: gpasp generate sashigane --size 8x8 --difficulty medium --seed 6
points: 20
grid: |
  >  .  .  .  .  8  .  .
  o  .  .  .  .  .  .  <
  .  .  o  .  .  .  .  .
  ^  >  .  .  ^  .  .  .
  .  >  .  .  .  .  .  .
  .  .  ^  .  .  .  .  .
  .  .  3  .  4  .  .  .
  .  <  .  .  .  .  .  10
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "122111, 12131"
---
genre: double-choco
source: gpasp generate double-choco --size 6x6 --difficulty hard --seed 7
points: 10
grey:
- r1c1
- r1c5
- r1c6
- r2c1
- r2c4
- r2c5
- r3c1
- r4c1
- r4c2
- r4c3
- r4c4
- r4c6
- r5c1
- r5c2
- r5c3
- r5c5
- r5c6
- r6c6
grid: |
  . . . 4 . .
  . . . . . 4
  3 . . . . .
  . . . . . .
  2 . 4 . . .
  . . . . . 4
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "3111, 213"
---
genre: slalom
source: gpasp generate slalom --size 8x8 --difficulty medium --seed 8
points: 10
grid: |
  .  .  .  .  .  .  .  o
  .  .  x  .  x  x  .  .
  .  3S .  .  .  .  .  .
  .  i  .  x  =  x  .  .
  =  x  .  .  .  i  .  .
  .  .  .  5S .  i  x  .
  .  x  x  i  x  x  =  =
  .  .  .  i  .  i  .  .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "2, 2"
---
genre: hotaru-beam
source: gpasp generate hotaru-beam --size 6x6 --difficulty medium --seed 9
points: 15
grid: |
  s  .  .  .  3S .
  .  2E .  n  .  .
  3E .  .  .  .  n
  .  w  .  .  e  .
  .  .  .  .  .  .
  .  3N .  .  .  .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "12, 5"
---
genre: geradeweg
source: gpasp generate geradeweg --size 8x8 --difficulty hard --seed 10
points: 20
grid: |
  . . . 1 . . . .
  . . . . . 2 . .
  6 . . . 1 . . 3
  . . . 5 . . . .
  . . . . . 5 . .
  . . 1 . . . 2 .
  . . 2 . . 1 . .
  . . . 1 . . . .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "12, 21"
---
genre: magic-snail
source: gpasp generate magic-snail --size 6x6 --difficulty hard --seed 11
points: 30
digits: 3
grid: |
  . x . . . x
  . x x . . .
  1 . . . . .
  . . . . . .
  . . . . . .
  . . . . . x
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "X2XX13, X13X2X"
---
genre: str8ts
source: gpasp generate str8ts --size 6x6 --difficulty medium --seed 12
points: 15
grid: |
  .  x  .  .  4  .
  .  .  x  .  .  .
  x  4  .  .  2  x
  x2 .  .  .  .  x
  .  5  .  x  .  .
  4  .  .  .  x  .
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "6X2143, X4532X"
---
genre: word-search
source: gpasp generate word-search --size 10x10 --difficulty medium --seed 13
points: 5
words: [DEER, FISH, OVEN, ROPE, SOUP, SWAN, TIME, FEAST, FIELD, MUSIC, OPERA, TRAIL]
grid: |
  G A M T S T E S L D
  M E L I E M L T E P
  D I N M R K S E U T
  T A R . . . . O P E
  K C D . . . . U M T
  D L E . . . . E V O
  S T S . . . . A L T
  K I A R E B K S W M
  G S O T L I E L H S
  W T L S E M T S T E
answer_lines: [row 4, row 6]
expect:
  count: 1
  answer: "TAREPOROPE, DLEIFFNEVO"
---
genre: scrabble
source: gpasp generate scrabble --size 9x9 --seed 14
points: 40
words: [ANT, EAR, TIN, EAST, FISH, FRIEND, MITTEN, SISTER, DOLPHIN, SNOWFLAKE]
grid: |
  . . F . . . . . .
  E A . . . . . . .
  A . . . . . A . .
  . . . . . . . . .
  . . . . . . . . E
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . I S T . . . . .
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "XXFISHXXM, TINXFXXXE"
