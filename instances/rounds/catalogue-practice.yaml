---
round:
  title: Catalogue Practice Round
  minutes: "90"
---
genre: nurimisaki
source: gpasp generate nurimisaki --size 8x8 --difficulty hard --seed 1
points: 10
grid: |
  . 2 . . . 3 . .
  . . . 3 . . ? .
  . . . . . . . 3
  . 4 . . . . . .
  . . . . . . . .
  3 . . . . . . .
  . . . . ? . . .
  . . . 3 . 2 . ?
answer_lines: [row 1, row 3]
expect:
  count: 1
  answer: "OXOOOXOO, OOXOXXOX"
---
genre: shimaguni
source: gpasp generate shimaguni --size 8x8 --difficulty medium --seed 2
points: 10
regions: |
  A B B B B B B C
  A A A A A B C C
  D D A A E F C C
  D D G A E F C H
  D D G G E F H H
  I I G J E H H H
  I I I J E K H H
  I I J J K K K K
grid: |
  3 4 . . . . . 5
  . . . . . . . .
  1 . . . 1 . . .
  . . . . . . . .
  . . . . . . . .
  6 . . . . . . .
  . . . . . 4 . .
  . . . . . . . .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "OXOXXOXX, XXOXXOXO"
---
genre: aqre
source: gpasp generate aqre --size 7x7 --difficulty hard --seed 3
points: 15
regions: |
  A A B B B C C
  A D E E B C C
  A D E F G H C
  I I J F G H H
  K K J L G G H
  K L L L M G G
  K M M M M M M
grid: |
  3 . . . . 0 .
  . 1 2 . . . .
  . . . 0 4 4 .
  . . 0 . . . .
  2 . . 4 . . .
  . . . . . . .
  . . . . . . .
answer_lines: [row 5, row 7]
expect:
  count: 1
  answer: "OOXOOXO, XXXOOOX"
---
genre: nurimaze
source: gpasp generate nurimaze --size 8x8 --difficulty hard --seed 4
points: 10
regions: |
  1  1  2  3  3  4  4  5
  6  7  8  9  10 10 11 11
  12 13 8  14 15 16 17 11
  18 19 19 20 21 16 22 22
  18 23 24 24 25 26 26 22
  27 28 29 29 25 30 31 32
  27 27 33 34 35 30 36 37
  38 39 39 40 40 41 36 37
grid: |
  s . . . . . . t
  t . . o o . . .
  . t . . . . . .
  t . . . . . . .
  . . . . . . . .
  . . o . g . . .
  . . . . . . . .
  t . . . . . . .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "OXXXXOXX, OOXOOOXO"
---
genre: slant
source: gpasp generate slant --size 7x7 --difficulty medium --seed 5
points: 25
size: "7x7"
corners: |
  0 2 . 2 0 . . 1
  1 . 3 . . . 1 .
  1 . . 1 . 1 2 .
  . . 3 . . 2 . .
  0 3 . 2 . . . 0
  1 . 3 . 3 . 2 .
  . . . . 2 2 . 1
  1 1 1 . 1 1 1 1
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "ZNNNZNN, ZZNNNNN"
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
points: 15
grey:
- r1c1
- r1c2
- r2c1
- r2c2
- r2c3
- r3c6
- r4c1
- r4c2
- r4c3
- r4c4
- r4c6
- r5c1
- r5c2
- r5c3
- r5c4
- r5c5
- r5c6
- r6c4
grid: |
  . . . . . .
  . . . 4 3 .
  3 . . . . .
  . . . . . .
  . . . . . .
  . 3 . . 2 .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "321, 312"
---
genre: slalom
source: gpasp generate slalom --size 8x8 --difficulty hard --seed 8
points: 10
grid: |
  o  .  i  x  x  x  .  x
  .  .  i  .  .  .  x  .
  =  1W 8E =  =  =  =  x
  .  2S .  .  .  .  .  .
  .  i  .  3E =  x  x  =
  .  i  .  i  .  x  x  .
  .  i  .  x  x  =  =  =
  x  i  .  .  i  .  .  .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "2, 2"
---
genre: hotaru-beam
source: gpasp generate hotaru-beam --size 6x6 --difficulty hard --seed 9
points: 15
grid: |
  .  e  .  e  .  .
  0E .  .  .  s  .
  .  .  3S .  .  .
  n  .  .  .  .  .
  .  2W .  3N .  .
  .  .  1E .  e  .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "12, 31"
---
genre: geradeweg
source: gpasp generate geradeweg --size 8x8 --difficulty hard --seed 10
points: 15
grid: |
  . . . . . . . .
  . . 3 . 1 . . .
  . . . 1 . . 1 .
  . . . . . 1 . 1
  . 5 . . 2 1 . .
  . . . 3 . . . .
  6 5 . . . . . 1
  . . . . 3 . . .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "3, 1"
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
points: 10
grid: |
  .  x  x  x  .  .
  .  x6 3  .  .  .
  .  .  .  6  2  .
  .  .  .  .  .  .
  3  .  1  .  x  .
  .  .  x  x  x  3
answer_lines: [row 1, row 4]
expect:
  count: 1
  answer: "2XXX34, 642315"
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
source: gpasp generate scrabble --size 9x9 --difficulty hard --seed 14
points: 45
words: [CAT, HAT, ZOO, CAKE, REED, LEMON, SLATE, SMILE, SPOON, TROUT, WHALE, KETTLE, SUNFLOWER]
grid: |
  H . . . . . . L E
  . . . . . . . E .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . E . . .
  . . . . . . . . .
  . . . . . . A . .
  . . . . E . . . .
  . . . . R E . . .
answer_lines: [row 4, row 7]
expect:
  count: 1
  answer: "XXUXFXZOO, XXCXWHALE"
