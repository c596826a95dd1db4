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
genre: norinori
source: gpasp generate norinori --size 8x8 --seed 3
points: 10
size: "8x8"
regions: |
  A B B B B C D D
  A E E E C C C D
  A F E G C H I I
  A F G G H H H H
  J F F G K L L H
  J F F G K L K M
  J J J G K K K M
  N N J G G K K M
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "XXOOXXOO, XXXXOXOO"
---
genre: ayeheya
source: gpasp generate ayeheya --size 8x8 --difficulty hard --seed 4
points: 15
regions: |
  A B B B C C C D
  A B B B C C C D
  A B B B C C C D
  E B B B F F F F
  E B B B F F F F
  E G G G G H H H
  E I I J J H H H
  E I I J J H H H
grid: |
  1 . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . 1 . .
  . . . . . . . .
  . . . . . . . .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "OXXXXOXX, XXOXXXOX"
---
genre: aqre
source: gpasp generate aqre --size 7x7 --difficulty hard --seed 5
points: 10
regions: |
  A B B C C D E
  A A B C F D E
  G G G C F D E
  G H H I F F E
  G G H I I J J
  G H H H K J L
  M M M M K J L
grid: |
  1 2 . 4 . . .
  . . . . 0 . .
  1 . . . . . .
  . 6 . . . . .
  . . . . . 4 .
  . . . . . . 0
  2 . . . . . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "XXXOXOO, OOOXXXO"
---
genre: nurimaze
source: gpasp generate nurimaze --size 8x8 --seed 6
points: 5
regions: |
  1  2  3  3  4  5  5  6
  1  7  8  9  10 11 12 13
  14 7  15 15 10 11 12 16
  17 18 19 20 21 21 22 22
  23 24 24 20 25 21 26 26
  27 28 29 20 25 30 30 31
  32 32 33 34 34 35 36 31
  37 37 33 38 38 39 36 36
grid: |
  . t t . t . t t
  . . t . . . . t
  t . s . . . . t
  t . . . . . . t
  t . o . . . . .
  . . . . . . . o
  t o . . . . . g
  . . . . . o . .
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "OOXOOXOX, XOXOOOXX"
---
genre: slant
source: gpasp generate slant --size 7x7 --difficulty hard --seed 7
points: 20
size: "7x7"
corners: |
  . 0 2 . 2 . . .
  1 . . 3 . 1 2 .
  . 3 2 . . 3 2 .
  . 2 2 2 . . 3 0
  . . 2 . 3 . . .
  0 . 2 1 . . 3 1
  . . . . 2 2 . .
  0 . 1 . 1 2 1 .
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "NZZZNZZ, NNNNZZN"
---
genre: sashigane
source: gpasp generate sashigane --size 8x8 --difficulty medium --seed 8
points: 20
grid: |
  .  .  .  <  .  v  .  .
  .  .  .  6  .  .  .  .
  6  .  .  .  .  .  .  3
  .  4  .  .  .  .  .  <
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  13 >  .
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "4112, 5111"
---
genre: double-choco
source: gpasp generate double-choco --size 6x6 --difficulty medium --seed 9
points: 10
grey:
- r1c5
- r2c5
- r3c1
- r3c5
- r3c6
- r4c1
- r4c5
- r4c6
- r5c1
- r5c2
- r5c3
- r5c6
- r6c1
- r6c2
- r6c3
- r6c4
- r6c5
- r6c6
grid: |
  4 . . . . .
  . . 5 . 4 .
  . . 3 . . .
  . . . . . 2
  . 5 . 4 . .
  . . . . . .
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "411, 213"
---
genre: slalom
source: gpasp generate slalom --size 8x8 --difficulty medium --seed 10
points: 10
grid: |
  o  .  .  i  .  x  i  .
  .  1S .  i  x  .  i  .
  .  i  .  i  .  .  x  =
  .  i  .  i  .  .  i  .
  x  i  .  x  =  x  4N .
  .  x  =  x  .  x  .  .
  .  .  .  .  .  .  .  .
  .  .  x  x  .  .  .  .
answer_lines: [row 4, row 7]
expect:
  count: 1
  answer: "23, 2"
---
genre: hotaru-beam
source: gpasp generate hotaru-beam --size 6x6 --difficulty hard --seed 11
points: 15
grid: |
  0E .  e  .  .  2S
  .  .  .  .  .  .
  .  .  .  1S .  .
  2N .  .  .  2E .
  .  3E .  .  .  .
  1N .  .  0W .  1W
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "22, 12"
---
genre: geradeweg
source: gpasp generate geradeweg --size 8x8 --difficulty hard --seed 12
points: 15
grid: |
  . . . 5 . . . .
  . . . . . 2 . .
  . . 2 . . . . .
  4 . . . . . . .
  . 3 . . 1 . . .
  . 6 . . . . . .
  . . . . . . . 7
  . 2 . . . 3 . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "21, 1"
---
genre: magic-snail
source: gpasp generate magic-snail --size 6x6 --difficulty medium --seed 13
points: 20
digits: 3
grid: |
  . . . . x 3
  . . . 3 . .
  . . . . 1 .
  . . x x . .
  . . . . . .
  . . . x . 2
answer_lines: [row 2, row 5]
expect:
  count: 1
  answer: "X123XX, 2XX13X"
---
genre: str8ts
source: gpasp generate str8ts --size 6x6 --seed 14
points: 15
grid: |
  . . 4 x . .
  . . . x . x
  . . . x . .
  . . x . 5 .
  x . x . 3 5
  5 . x . . .
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "12X354, X1X435"
---
genre: word-search
source: gpasp generate word-search --size 10x10 --seed 15
points: 5
words: [ICE, DAWN, DRUM, HARE, POEM, REST, SEAL, STEP, VINE, BEACH, OCEAN, PEDAL, PETAL, SHEEP, CANYON]
grid: |
  T L T D E N P N L P
  N A E R C O T A O M
  P S I U E A E P E L
  C O H . . . . W A D
  T I C . . . . Y E L
  P R P . . . . B O S
  N E T . . . . C P N
  M A P N D N E R H L
  L E C I H A P T E P
  P O N V U E L N S L
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "TICEPETYEL, PRPEEHABOS"
---
genre: scrabble
source: gpasp generate scrabble --size 9x9 --difficulty hard --seed 16
points: 50
words: [FAN, AREA, HORN, STAR, TEAM, PLATE, TEACHER, STARFISH, ADVENTURE, TELESCOPE]
grid: |
  . . . . . . . . .
  . . . . . . . . R
  . . . . . L . . E
  . . . . . . . . .
  . . N . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . T . . . .
answer_lines: [row 1, row 5]
expect:
  count: 1
  answer: "STARXTXXA, FANXXSXXX"
