# Our puzzles, each with the link that pzprjs's own encoder made of it as its `source`.
genre: akari
source: "http://pzv.jp/p.html?akari/10/10/gcm.h.a.bj.k67.k.i.lagbi55.kcj1.h.b.o.g"
grid: |
  . 2 . . . . . . . .
  . x . . x 0 . . x 1
  . . . . . . x . . .
  . . 1 . 2 . x . . .
  . . x . . . x . . .
  . . . 0 . . . 1 . .
  . . . 0 . 0 . x . .
  . . . 2 . . . . . .
  1 x . . x 1 . . x .
  . . . . . . . . x .
---
genre: araf
source: "http://pzv.jp/p.html?araf/6/6/6g3h4g4h5254g22j4g6g534h34i6"
grid: |
  6 . 3 . . 4
  . 4 . . 5 2
  5 4 . 2 2 .
  . . . 4 . 6
  . 5 3 4 . .
  3 4 . . . 6
---
genre: balance-loop
source: "http://pzv.jp/p.html?balance/7/7/-18m1n4h8g9i1j4t17g"
grid: |
  w12 .   .   .   .   .   .
  .   b   .   .   .   .   .
  .   .   .   w2  .   .   w4
  .   b4  .   .   .   b   .
  .   .   .   w2  .   .   .
  .   .   .   .   .   .   .
  .   .   .   .   b   b3  .
---
genre: battleships
source: "http://pzv.jp/p.html?battleship/10/10/15124041112012123333zl6l3zzy6l//d"
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
top: "1 5 1 2 4 0 4 1 1 1"
left: "2 0 1 2 1 2 3 3 3 3"
grid: |
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . o . . .
  . . . < . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . o . . . . . .
---
genre: castle-wall
source: "http://pzv.jp/p.html?castle/8/8/223243d233233d121d00.i231240b231j00.b140b243g241b211b212211"
grid: |
  3S:b 3E:b .    .    .    .    3W:b 3W:b
  .    .    .    .    1S:w .    .    .
  .    x    .    .    .    .    .    .
  .    .    .    1W:b 0E:b .    .    1W:b
  .    .    .    .    .    .    .    .
  .    .    x    .    .    0E:w .    .
  3E:b .    .    .    .    .    .    .
  1E:b .    .    1N:b .    .    2N:b 1N:b
---
genre: cave
source: "http://pzv.jp/p.html?cave/8/8/c5j4n58k5g9k6j86j6i5j3j4l3g"
grid: |
  12 5  .  .  .  .  4  .
  .  .  .  .  .  .  .  5
  8  .  .  .  .  .  5  .
  9  .  .  .  .  .  6  .
  .  .  .  8  6  .  .  .
  .  6  .  .  .  5  .  .
  .  .  3  .  .  .  .  4
  .  .  .  .  .  .  3  .
---
genre: coral
source: "http://pzv.jp/p.html?coral/8/8/j411k31h6i1m4i3i21l221k43h111g41h"
size: "8x8"
top: ". 1/1/4 . 1/3 6 1 . 4"
left: "3 1/2 . 1/2/2 . 3/4 1/1/1 1/4"
---
genre: country-road
source: "http://pzv.jp/p.html?country/8/8/69jr1vft5f90017bns1u8ocg7464p1g"
regions: |
  A A A B C C C D
  A A A B C C C D
  A E A B B F D D
  E E E E G F H I
  J K L L G F H I
  J K M N N I I I
  J M M N N O P I
  J M M O O O P P
grid: |
  7 . . 4 6 . . 4
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . 1 . .
  . . . . . . . .
---
genre: doppelblock
source: "http://pzv.jp/p.html?doppelblock/6/6/833g3g6g92g0"
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: "8 3 3 . 3 ."
left: "6 . 9 2 . 0"
---
genre: double-back
source: "http://pzv.jp/p.html?doubleback/7/7/a4nvfenc873t8m5kmg0008040040"
regions: |
  A A B B C C C
  A A D D D C C
  A E . F G H C
  I E F F G H .
  I J J F G H H
  I K K F L H H
  . K L L L L H
grid: |
  . . . . . . .
  . . . . . . .
  . . x . . . .
  . . . . . . x
  . . . . . . .
  . . . . . . .
  x . . . . . .
---
genre: easy-as
source: "http://pzv.jp/p.html?easyasabc/6/6/4/g3g3j2p1j"
letters: ABCD
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". C . C . ."
bottom: ". . B . . ."
right: ". A . . . ."
---
genre: fillomino
source: "http://pzv.jp/p.html?fillomino/7/7/3g8g18823g8h8i7g7h71716h8g2i8h5g16883g5g5"
grid: |
  3 . 8 . 1 8 8
  2 3 . 8 . . 8
  . . . 7 . 7 .
  . 7 1 7 1 6 .
  . 8 . 2 . . .
  8 . . 5 . 1 6
  8 8 3 . 5 . 5
---
genre: four-winds
source: "http://pzv.jp/p.html?walllogic/8/8/h2g2j1i7g5h4o1g3i1l2h1i4hah1i1h3h"
grid: |
  .  .  2  .  2  .  .  .
  .  1  .  .  .  7  .  5
  .  .  4  .  .  .  .  .
  .  .  .  .  1  .  3  .
  .  .  1  .  .  .  .  .
  .  2  .  .  1  .  .  .
  4  .  .  10 .  .  1  .
  .  .  1  .  .  3  .  .
---
genre: futoshiki
source: "http://pzv.jp/p.html?minarism/7/7/lhihglhhlgiglhhngigjgigiggigjhkhhihrgoghihigl"
greater:
- r1c5 r1c6
- r1c7 r2c7
- r2c1 r1c1
- r2c1 r2c2
- r2c2 r1c2
- r2c3 r2c2
- r2c4 r1c4
- r2c4 r3c4
- r2c5 r3c5
- r2c7 r3c7
- r3c1 r3c2
- r3c2 r3c3
- r4c2 r4c1
- r4c4 r4c3
- r5c2 r5c3
- r5c3 r5c4
- r5c4 r4c4
- r5c6 r6c6
- r6c1 r7c1
- r6c5 r5c5
- r6c5 r6c4
- r6c7 r6c6
- r7c3 r6c3
- r7c4 r7c3
- r7c6 r7c5
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
---
genre: hashi
source: "http://pzv.jp/p.html?hashi/9/9/2k4g3h2g3h1h1g2j25g3g3g4k4g2g2i1g3g3h5h3j1g1h3h2g2g2k1"
grid: |
  2 . . . . . 4 . 3
  . . 2 . 3 . . 1 .
  . 1 . 2 . . . . 2
  5 . 3 . 3 . 4 . .
  . . . 4 . 2 . 2 .
  . . 1 . 3 . 3 . .
  5 . . 3 . . . . 1
  . 1 . . 3 . . 2 .
  2 . 2 . . . . . 1
---
genre: heyawake
source: "http://pzv.jp/p.html?heyawake/10/10/acsppjj7ceqdkr9mjc631ro01v27s00008tn1g1111i20h1222g0g10"
regions: |
  A A B B C C C D E E
  A A F G C C C D H H
  A A F G I I I D J J
  K K F G I I I D J J
  K K F G L L M N N N
  K K F O L L M P P Q
  R R R O L L M P P Q
  R R R O L L M P P Q
  R R R O L L S P P Q
  T T T O U U S V V V
grid: |
  1 . . . 1 . . 1 1 .
  . . 1 . . . . . . .
  . . . . . . . . 2 .
  0 . . . . . . . . .
  . . . . . . . 1 . .
  . . . 2 . . . 2 . 2
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . 0 . . .
  . . . . 1 . . 0 . .
---
genre: hitori
source: "http://pzv.jp/p.html?hitori/8/8/5561874234124571521321344234276113451678286712367421318616341313"
grid: |
  5 5 6 1 8 7 4 2
  3 4 1 2 4 5 7 1
  5 2 1 3 2 1 3 4
  4 2 3 4 2 7 6 1
  1 3 4 5 1 6 7 8
  2 8 6 7 1 2 3 6
  7 4 2 1 3 1 8 6
  1 6 3 4 1 3 1 3
---
genre: japanese-sums
source: "http://pzv.jp/p.html?japanesesums/6/6/5/75gc3g23644236g46gfh714142ch433bh"
digits: 5
top: "5/7 3/12 6/3/2 2/4/4 6/3 6/4"
left: "15 4/1/7 2/4/1 12 3/3/4 11"
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
---
genre: kakuro
source: "http://pzv.jp/p.html?kakuro/9/9/lg--fnb-mgCo.Tgm.G7lbDn-6p.f-87p-Jn.l5-36mg-f-o-Dm-an.-glg3bh4Bbach7g"
grid: |
  x     16\   3\    x     x     11\   17\   4\    21\   x
  \11   .     .     16\   \15   .     .     .     .     11\
  \10   .     .     .     16\22 .     .     .     .     .
  x     x     39\16 .     .     .     x     26\7  .     .
  x     11\23 .     .     .     .     \6    .     .     .
  \12   .     .     .     x     15\   8\7   .     .     .
  \17   .     .     .     \29   .     .     .     .     x
  \7    .     .     5\    3\6   .     .     .     16\   15\
  \16   .     .     .     .     .     \23   .     .     .
  x     \10   .     .     .     .     x     \16   .     .
---
genre: kurodoko
source: "http://pzv.jp/p.html?kurodoko/8/8/g2g3l3q94j6i6q6h5i9j4m"
grid: |
  . 2 . 3 . . . .
  . . 3 . . . . .
  . . . . . . 9 4
  . . . . 6 . . .
  6 . . . . . . .
  . . . . 6 . . 5
  . . . 9 . . . .
  4 . . . . . . .
---
genre: [latin-square, kropki]
source: "http://pzv.jp/p.html?kropki/3/3/m2la"
grid: |
  . . .
  . . .
  . . .
white_dots: [r1c2 r1c3, r1c2 r2c2, r2c1 r2c2, r2c1 r3c1, r2c3 r3c3]
black_dots: [r1c1 r1c2, r1c1 r2c1, r3c2 r3c3]
---
genre: lits
source: "http://pzv.jp/p.html?lits/7/7/4v5dpthj89hdaopcd0"
size: "7x7"
regions: |
  A A A B B B C
  A D A B C C C
  A D D B B E C
  D D F B E E E
  G D F B H H E
  G F F F F H E
  G G G F H H E
---
genre: magnets
source: "http://pzv.jp/p.html?magnets/6/6/3g222201112j22i1g2gammllavmvttv"
size: "6x6"
regions: |
  A A B B C C
  D E E F G G
  D H H F I I
  J K K L L M
  J N N O O M
  P P Q Q R R
plus:
  top: ". 2 2 1 1 ."
  left: ". 2 . . . ."
minus:
  top: "3 2 2 0 1 2"
  left: ". . 2 . 1 2"
---
genre: masyu
source: "http://pzv.jp/p.html?mashu/8/8/330000c10a10il001f000i"
grid: |
  . w . . w . . .
  . . . . . . . .
  . . w w . . . w
  . . . w . w . .
  w . . . b . . b
  w . . . . . . .
  . . w w b . . .
  . . . . . . . b
---
genre: minesweeper
source: "http://pzv.jp/p.html?mines/8/8/11h3g3i3j2h21i2l41h2g2n3h2k3i3g11g1"
grid: |
  1 1 . . 3 . 3 .
  . . 3 . . . . 2
  . . 2 1 . . . 2
  . . . . . . 4 1
  . . 2 . 2 . . .
  . . . . . 3 . .
  2 . . . . . 3 .
  . . 3 . 1 1 . 1
---
genre: nanro
source: "http://pzv.jp/p.html?nanro/10/10/9l5isip4kcnmeekt31f43ksv1s3lmsej00teh1i5n1h4g2g32j4k13j5n5h2h52h1m2j6r4i31i44g4h"
regions: |
  A A B B B C D D E E
  A F F F C C D E E E
  A F F G H D D D E E
  I I G G H J J J K K
  I I G G G L L K K K
  I I G M M M L L K N
  O I P P M Q Q Q K N
  O R R R M S Q Q T T
  O R R R M S Q Q T T
  U U U R S S S S S T
grid: |
  . . 1 . . . 5 . . .
  . . . . . 1 . . 4 .
  2 . 3 2 . . . . 4 .
  . . . . 1 3 . . . .
  5 . . . . . . . . 5
  . . 2 . . 5 2 . . 1
  . . . . . . . 2 . .
  . . 6 . . . . . . .
  . . . . . 4 . . . 3
  1 . . . 4 4 . 4 . .
---
genre: nonogram
source: "http://pzv.jp/p.html?nonogram/10/10/43i34i25i211h2j131h16i311h2j3j14i33i14i32i21i22i12i116h421h3j"
size: "10x10"
top: "3/4 4/3 5/2 1/1/2 2 1/3/1 6/1 1/1/3 2 3"
left: "4/1 3/3 4/1 2/3 1/2 2/2 2/1 6/1/1 1/2/4 3"
---
genre: numberlink
source: "http://pzv.jp/p.html?arukone/3/2/1g12g2"
grid: |
  1 . 1
  2 . 2
fill: true
---
genre: numberlink
source: "http://pzv.jp/p.html?numlin/8/8/65h56i8g13g4j8q2h1h4m3i7i7o2"
grid: |
  6 5 . . 5 6 . .
  . 8 . 1 3 . 4 .
  . . . 8 . . . .
  . . . . . . . 2
  . . 1 . . 4 . .
  . . . . . 3 . .
  . 7 . . . 7 . .
  . . . . . . . 2
---
genre: nurikabe
source: "http://pzv.jp/p.html?nurikabe/7/7/2q7i3g1q3h2h5q2"
grid: |
  2 . . . . . .
  . . . . . 7 .
  . . 3 . 1 . .
  . . . . . . .
  . . 3 . . 2 .
  . 5 . . . . .
  . . . . . . 2
---
genre: pentominous
source: "http://pzv.jp/p.html?pentominous/10/6/7m5has08k7g4lai8g2q2"
grid: |
  V . . . . . . . T .
  . Y . . . . . . . .
  . . . . . F W . . .
  . . V . P . . . . .
  . Y . . . W . L . .
  . . . . . . . . . L
---
genre: pentopia
source: "http://pzv.jp/p.html?pentopia/8/8/h8ieo2qcl3p4h1r1g//p"
grid: |
  .     .     E     .     .     .     E/S/W .
  .     .     .     .     .     .     .     .
  S     .     .     .     .     .     .     .
  .     .     .     .     E/W   .     .     .
  .     .     .     N/S   .     .     .     .
  .     .     .     .     .     .     W     .
  .     N     .     .     .     .     .     .
  .     .     .     .     .     .     N     .
---
genre: ripple-effect
source: "http://pzv.jp/p.html?ripple/10/10/dclj31jjvbbf7etrmb5cnvfnthsqkm6ecrb83n3n1zk2v2m2zh2m"
regions: |
  1  1  2  3  3  4  4  5  6  6
  1  1  3  3  4  4  7  6  6  6
  8  1  9  9  9  9  10 11 11 11
  8  8  8  12 10 10 10 13 14 15
  16 16 16 12 17 18 10 13 14 19
  20 20 12 12 17 21 21 13 13 19
  22 20 20 12 17 23 21 21 21 19
  22 20 24 24 17 23 25 25 26 19
  22 27 27 24 17 28 28 25 29 30
  22 22 27 28 28 28 25 25 29 30
grid: |
  3 . . . . . . . . 3
  . . . . . . . . 1 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . 2 . . . . .
  . . . . . . . . . .
  . 2 . . . . . . . 2
  . . . . . . . . . .
  . . . . . . . . . .
  . . 2 . . . . . . .
---
genre: shakashaka
source: "http://pzv.jp/p.html?shakashaka/10/10/gcg1.h.o.s.k.obg.aich.o.j.pch.hc"
grid: |
  . 2 . . . 1 x . . x
  . . . . . . . . . x
  . . . . . . . . . .
  . . . x . . . . . x
  . . . . . . . . . 1
  . . . x 0 . . . . .
  2 . . . . x . . . .
  . . . . . x . . . .
  x . . . . . . . . .
  . 2 . . . . x . . 2
---
genre: shikaku
source: "http://pzv.jp/p.html?shikaku/8/8/gag8h32x7i65j6r4j6h3j4g"
grid: |
  .  10 .  8  .  .  3  2
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  7  .  .  .  6  5
  .  .  .  .  6  .  .  .
  .  .  .  .  .  .  .  .
  .  4  .  .  .  .  6  .
  .  3  .  .  .  .  4  .
---
genre: simple-loop
source: "http://pzv.jp/p.html?simpleloop/8/8/g010h40g05g0g"
grid: |
  x . . . . . . .
  . . . . . . x .
  . . . . x . . .
  x . . x . . . .
  . . . x . . . .
  . . . . . . . x
  . x x . . . . .
  . . . . x . . .
---
genre: skyscrapers
source: "http://pzv.jp/p.html?skyscrapers/6/6/k2l23g14h343h"
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
top: ". . . . . 2"
left: "2 3 . 1 4 ."
right: ". 3 4 3 . ."
---
genre: slitherlink
source: "http://pzv.jp/p.html?slither/8/8/32137c72322226bgchch8212bi3cbh72813212d"
grid: |
  3 2 1 3 2 . 2 .
  . 2 . 2 3 2 2 2
  2 1 . 1 . . . 2
  . . . . 2 . . .
  . 3 . 2 1 2 1 .
  . . . . 3 2 . .
  1 . . . . 2 . 2
  3 . 1 3 2 1 2 3
---
genre: snake
source: "http://pzv.jp/p.html?snake/8/8/000i000060000000000000g5g235h5g2g44h"
grid: |
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
top: ". 5 . 2 3 5 . ."
left: "5 . 2 . 4 4 . ."
---
genre: spiral-galaxies
source: "http://pzv.jp/p.html?tentaisho/10/10/lekehe42ejezreekehezq8ezq2ejek4ekekey2eieleteieh"
size: "10x10"
centres:
- r1c1 r2c1
- r1c4
- r1c6 r2c6
- r1c10 r2c10
- r2c2
- r2c3
- r2c9
- r3c4 r3c5 r4c4 r4c5
- r3c10
- r4c1 r4c2
- r4c6 r4c7
- r5c7
- r5c9 r5c10
- r6c1 r6c2 r7c1 r7c2
- r6c7 r6c8 r7c7 r7c8
- r6c10
- r7c3 r8c3
- r7c4 r7c5
- r7c6
- r7c9 r7c10 r8c9 r8c10
- r8c4 r9c4
- r8c5 r9c5
- r9c1
- r9c8
- r9c9 r9c10 r10c9 r10c10
- r10c5 r10c6
---
genre: star-battle
source: "http://pzv.jp/p.html?starbattle/10/10/2/48a4pijcipi8bgh81g0u1r40940jne80ks20"
size: "10x10"
stars: 2
regions: |
  A A A B B B B C C C
  A A A B B D D D D C
  A A A B E E E D F F
  A A B B E E E D F F
  A G B B B E E E F F
  A G B B B H E E E I
  G G G H H H H H I I
  G J G H H H H H I I
  J J J H H I I I I I
  J J J J H I I I I I
---
genre: statue-park
source: "http://pzv.jp/p.html?statuepark/8/8/204036b3903900999c0a00//t"
pieces: tetrominoes
grid: |
  . . b . . . . w
  w . . . . w . .
  b . w . b . w .
  w . . . . . . w
  . w . . . . . .
  . . w . . w . .
  w . . w w . . .
  . w . w . . . .
---
genre: sudoku
source: "http://pzv.jp/p.html?sudoku/9/9/9i52h3k37g53h8l6j3g1h37g45h8g2j9l7h84g73k5h48i9"
grid: |
  9 . . . 5 2 . . 3
  . . . . . 3 7 . 5
  3 . . 8 . . . . .
  . 6 . . . . 3 . 1
  . . 3 7 . 4 5 . .
  8 . 2 . . . . 9 .
  . . . . . 7 . . 8
  4 . 7 3 . . . . .
  5 . . 4 8 . . . 9
---
genre: suguru
source: "http://pzv.jp/p.html?suguru/8/8/pjj7uuurtt20l9bdgc91adm0s3g2h2r42l2i5s4j3g"
regions: |
  A B C C C D E E
  B B F C D D D E
  B F F F D G H E
  I J F K K G H E
  I J J L K G H H
  I J L L K G H M
  I L L N K G O O
  I N N N N O O O
grid: |
  . . . . . . . .
  . . . . . 3 . 2
  . . 2 . . . . .
  . . . . . . . 4
  2 . . . . . . 2
  . . . 5 . . . .
  . . . . . . . .
  . 4 . . . . 3 .
---
genre: tapa
source: "http://pzv.jp/p.html?tapa/10/10/m5i7alagk3n6lbnk7l7j6pa9aag7ga8xalha9i5j"
grid: |
  .     .     .     .     .     .     .     5     .     .
  .     7     3/3   2/4   .     .     .     .     .     3
  .     .     .     .     .     .     .     .     6     .
  .     .     .     .     .     1/1/3 .     .     .     .
  .     7     .     .     .     .     .     .     7     .
  .     .     .     6     .     .     .     .     .     .
  .     .     .     .     1/3   1/4   .     7     .     1/2
  .     .     .     .     .     .     .     .     .     .
  .     .     .     .     .     .     .     .     3/3   .
  .     1/3   .     .     .     5     .     .     .     .
---
genre: tents
source: "http://pzv.jp/p.html?tents/8/8/120h2h1g112ii2f010c237621"
grid: |
  . t . . t . . .
  . . . . . . . .
  . . . . t t . t
  t . . . . . . .
  . . . . . t . .
  t . . . t . . .
  . . . . t . . .
  . . . t . . t .
top: "1 2 0 . . 2 . ."
left: "1 . 1 1 2 . . ."
---
genre: yajilin
source: "http://pzv.jp/p.html?yajilin/4/4/c20a0.a0.c0.410.a0./"
grid: |
  .  .  .  0S
  .  x  .  x
  .  .  .  x
  1E x  .  x
---
genre: yin-yang
source: "http://pzv.jp/p.html?yinyang/8/8/0003903939002if002i200"
grid: |
  . . . . . . . .
  . . w . w . . .
  . . . w . w . .
  . w . w . . . .
  . . . . . . b b
  . . w b . . . .
  . . . . . b b .
  . . . b . . . .
---
genre: magnets
source: "http://pzv.jp/p.html?magnets/3/4/g2h1g1h1h0gd4tu0000408"
size: "4x3"
regions: |
  A A .
  B C C
  B D D
  E E .
plus:
  top: "2 . ."
  left: ". 1 . ."
minus:
  top: ". . 1"
  left: "1 . . 0"
---
genre: spiral-galaxies
source: "http://pzv.jp/p.html?tentaisho/5/2/m44ei2e"
size: "2x5"
centres: [r1c1 r1c2 r2c1 r2c2, r1c3 r2c3, r1c4 r1c5, r2c4, r2c5]
---
genre: tapa
source: "http://pzv.jp/p.html?tapa/3/2/90cx8aucd"
grid: |
  1/1/1/1 0       ?/1/?/1
  8       5/?     3/?/1
---
genre: castle-wall
source: "http://pzv.jp/p.html?castle/3/2/191120.00.10.a010"
grid: |
  17E:w b     x
  w     .     0N:x
---
genre: balance-loop
source: "http://pzv.jp/p.html?balance/3/2/05g-a1g-10"
grid: |
  w   b2  .
  b80 .   w8
---
genre: hitori
source: "http://pzv.jp/p.html?hitori/3/2/z-10.1.-2r"
grid: |
  35 36 .
  1  .  99
---
genre: shikaku
source: "http://pzv.jp/p.html?shikaku/3/2/f-10.-ff+100g"
grid: |
  15  16  ?
  255 256 .
---
genre: kakuro
source: "http://pzv.jp/p.html?kakuro/3/2/kjAm.Z--9"
grid: |
  x     45\   x     x
  x     .     19\20 .
  \9    .     .     x
---
genre: battleships
source: "http://pzv.jp/p.html?battleship/4/2/0g-10h20123456./3/21o/21o/61vg"
fleet: [6, 2, 2]
top: "0 . 16 ."
left: ". 2"
grid: |
  x ^ v <
  > m o s
---
genre: statue-park
source: "http://pzv.jp/p.html?statuepark/3/2/j0/3/22s/33u8/11g"
pieces: ["##/#.", "###/#../#..", "#"]
grid: |
  b . w
  . . .
---
genre: pentopia
source: "http://pzv.jp/p.html?pentopia/3/2/1824fg//d"
pieces: double tetrominoes
grid: |
  N       E       S
  W       N/E/S/W .
---
genre: nonogram
source: "http://pzv.jp/p.html?nonogram/5/2/1g2g11111h"
size: "2x5"
top: "1 0 2 0 1"
left: "1/1/1 1"
---
genre: japanese-sums
source: "http://pzv.jp/p.html?japanesesums/3/2/12/-14g..3h3jc"
digits: 12
top: "20 . ?"
left: "3/? ."
grid: |
  3  .  .
  .  .  12
---
genre: pentominous
source: "http://pzv.jp/p.html?pentominous/3/2/09cbh"
grid: |
  F X x
  Z . .
---
genre: tents
source: "http://pzv.jp/p.html?tents/57/1/zzw1zihzi0"
grid: |
  . . . . . . . . . . . . . . . . . . . t . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . t
left: "1"
---
genre: ayeheya
source: "http://pzv.jp/p.html?ayeheya/2/4/800g"
inner_borders: [r2c1 r2c2]
regions: |
  A A
  A A
  A A
  A A
grid: |
  . .
  . .
  . .
  . .
---
genre: nurimaze
source: "http://pzv.jp/p.html?nurimaze/3/3/f0v0725416"
regions: |
  A A B
  C D E
  F E E
grid: |
  . . .
  g . t
  s . .
---
genre: shimaguni
source: "http://pzv.jp/p.html?shimaguni/5/2/qo212g"
inner_borders: [r1c1 r1c2]
regions: |
  A A B B C
  A A B C C
grid: |
  1 . 2 . .
  . . . . .
---
genre: norinori
source: "http://pzv.jp/p.html?norinori/4/3/940c"
size: "3x4"
regions: |
  A A B B
  A A B B
  A A C C
---
genre: aqre
source: "http://pzv.jp/p.html?aqre/4/3/ja78g5h"
regions: |
  A B B B
  A B C C
  D B B C
grid: |
  . 5 . .
  . . . .
  . . . .
---
genre: stostone
source: "http://pzv.jp/p.html?stostone/2/6/g00ch"
inner_borders: [r1c1 r1c2]
regions: |
  A A
  A A
  A A
  A A
  B B
  B B
grid: |
  . .
  . .
  . .
  . .
  . .
  . .
---
genre: chocona
source: "http://pzv.jp/p.html?chocona/4/3/e4bc3g01"
regions: |
  A A B C
  A B B B
  B B D D
grid: |
  3 . . 0
  . . . .
  . . 1 .
---
genre: paint-area
source: "http://pzv.jp/p.html?paintarea/4/3/kitol"
regions: |
  A B B C
  D D D C
  E E E C
grid: |
  . . . .
  . . . .
  . . . .
---
genre: aquarium
source: "http://pzv.jp/p.html?aquarium/r/3/3/a0o0/l"
size: "3x3"
inner_borders: [r2c2 r2c3]
regions: |
  A A B
  B B B
  B B B
one_level: true
---
genre: yajisan-kazusan
source: "http://pzv.jp/p.html?yajikazu/5/2/22a11g"
grid: |
  2S .  1N .  .
  .  .  .  .  .
---
genre: cross-the-streams
source: "http://pzv.jp/p.html?cts/3/3/h0i10h.0"
size: "3x3"
top: ". * ."
left: "*/1 . */?"
---
---
genre: scrabble
source: "http://pzv.jp/p.html?scrabble/3/3/1j-18i/3/AX/AXE/EAT"
words: [AX, AXE, EAT]
grid: |
  A . .
  . . X
  . . .
---
genre: slovak-sums
source: "http://pzv.jp/p.html?slovak/4/4/2/1k5g0l-16"
digits: 2
grid: |
  :1 . .  .
  .  . 0: .
  x  . .  .
  .  . .  3:2
---
---
genre: double-choco
source: "http://pzv.jp/p.html?dbchoco/6/6/70ihbtegm24i42g1n4q"
grey: [r1c3 r1c4 r1c5 r2c5 r3c2 r3c4 r4c2 r4c4 r4c6 r5c1 r5c2 r5c3 r5c4 r5c6 r6c2 r6c3 r6c4 r6c6]
grid: |
  . . . . . .
  . 2 4 . . .
  4 2 . 1 . .
  . . . . . .
  4 . . . . .
  . . . . . .
---
genre: sashigane
source: "http://pzv.jp/p.html?sashigane/6/6/lhl8kgq.mj.oigr"
grid: |
  . . v . . 8
  . ^ . . . .
  . . . o . .
  . > o . . .
  . . < ^ . .
  . . . . . .
---
genre: compass
source: "http://pzv.jp/p.html?compass/6/6/.3.0i.750j3..0j1.1.h2.2.l0..1g.100h02..i1.00h"
grid: |
  ?/0/3/? .       .       .       ?/0/7/5 .
  .       .       .       3/0/?/? .       .
  .       .       1/?/?/1 .       .       2/?/?/2
  .       .       .       .       .       .
  0/1/?/? .       ?/0/1/0 .       .       0/?/2/?
  .       .       .       1/0/?/0 .       .
---
genre: five-cells
source: "http://pzv.jp/p.html?fivecells/6/6/a232a3b33c22a3a2c2c3b2a12a7a"
grid: |
  . 2 3 2 . 3
  . . 3 3 . .
  . 2 2 . 3 .
  2 . . . 2 .
  . . 3 . . 2
  . 1 2 . x .
---
genre: four-cells
source: "http://pzv.jp/p.html?fourcells/6/6/a3b332b3a2a3a222322a3a2a3b222b2a"
grid: |
  . 3 . . 3 3
  2 . . 3 . 2
  . 3 . 2 2 2
  3 2 2 . 3 .
  2 . 3 . . 2
  2 2 . . 2 .
---
genre: heteromino
source: "http://pzv.jp/p.html?heteromino/6/6/7e7a7b7b7h77e7a7c"
grid: |
  x . . . . .
  x . x . . x
  . . x . . .
  . . . . . x
  x . . . . .
  x . x . . .
---
genre: tatamibari
source: "http://pzv.jp/p.html?tatamibari/6/6/3j3n3k2g3g1h2h3j1"
grid: |
  + . . . . +
  . . . . . .
  . . + . . .
  . . - . + .
  | . . - . .
  + . . . . |
---
genre: hebi
source: "http://pzv.jp/p.html?hebi/6/6/a44e0.e0.a31d0.b0.0.c210.b34c"
grid: |
  .  4E .  .  .  .
  .  x  .  .  .  .
  .  x  .  1W .  .
  .  .  x  .  .  x
  x  .  .  .  1S x
  .  .  4W .  .  .
---
genre: putteria
source: "http://pzv.jp/p.html?putteria/6/6/27duvnuvmc4o.z.g.l.k"
regions: |
  A A A A B B
  C C C D B E
  F F G H H E
  I J G H K K
  I J G H L K
  I M M H L K
grid: |
  x . . . . .
  . . . . . .
  . . . . . .
  . . . x . x
  . . . . . .
  x . . . . .
---
genre: makaro
source: "http://pzv.jp/p.html?makaro/6/6/c75ftp5vn9v73gdh02h2bn1c1a0kaak"
regions: |
  A A . B B B
  A A A B . C
  D D D E E C
  F F . E . C
  F G H I I .
  . G H H H J
grid: |
  4 . < . . 1
  3 . . 3 ^ .
  . . . . . .
  . 2 v 2 . 1
  . . . . . .
  . . . . . .
---
genre: sukoro
source: "http://pzv.jp/p.html?sukoro/6/6/c1a1c3g1c3b14a2h"
grid: |
  . . . 1 . 1
  . . . 3 . .
  . . . . . 1
  . . . 3 . .
  1 4 . 2 . .
  . . . . . .
---
genre: pencils
source: "http://pzv.jp/p.html?pencils/6/6/o1gk2j5lgn42n42mh4o"
grid: |
  . . . . . 1
  ^ . 2 > 5 .
  . ^ . . . .
  4 2 . . . .
  4 2 . . . v
  4 . . . . .
---
---
genre: nurimisaki
source: "http://pzv.jp/p.html?nurimisaki/7/7/k2g3i.o.g3m.o7i.g4g"
grid: |
  . . . . . 2 .
  3 . . . ? . .
  . . . . . . .
  ? . 3 . . . .
  . . . ? . . .
  . . . . . . 7
  . . . ? . 4 .
---
genre: slant
source: "http://pzv.jp/p.html?gokigen/7/7/g7bj7217bg6c73261c11chdibh38066b"
corners: |
  . 2 . 1 . . . .
  . . 2 . 2 1 2 .
  1 . . . 1 . 2 .
  . 2 . 3 2 1 . 1
  2 . . 1 1 2 . .
  . . 3 . . . . .
  1 . . . . 3 3 .
  0 1 . 1 . 1 . .
---
genre: creek
source: "http://pzv.jp/p.html?creek/7/7/g1271ai31bgcbhbj12739b7775111cj5b"
corners: |
  . 1 2 2 . 1 0 .
  . . . . 3 1 1 .
  . . 2 . . 1 . .
  . . 1 . . . . .
  . 1 2 2 . 3 4 .
  1 . . 2 . 2 . 2
  . 0 . 1 1 1 2 .
  . . . . . 0 . 1
---
genre: kurotto
source: "http://pzv.jp/p.html?kurotto/7/7/6g69i6i97j6h468j41g8i7g7h6k63h"
grid: |
  6 . 6 9 . . .
  6 . . . 9 7 .
  . . . 6 . . 4
  6 8 . . . . 4
  1 . 8 . . . 7
  . 7 . . 6 . .
  . . . 6 3 . .
---
genre: canal-view
source: "http://pzv.jp/p.html?canal/7/7/k7h5tbi6g6j2i7j4h3h"
grid: |
  .  .  .  .  .  7  .
  .  5  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  11 .  .  .  6
  .  6  .  .  .  .  2
  .  .  .  7  .  .  .
  .  4  .  .  3  .  .
---
genre: tasquare
source: "http://pzv.jp/p.html?tasquare/7/7/j1k4i1j1k4i8i1l12k1g"
grid: |
  . . . . 1 . .
  . . . 4 . . .
  1 . . . . 1 .
  . . . . 4 . .
  . 8 . . . 1 .
  . . . . . 1 2
  . . . . . 1 .
---
genre: mochikoro
source: "http://pzv.jp/p.html?mochikoro/7/7/g4n2m1g2g2g2u6g2g2j"
grid: |
  . 4 . . . . .
  . . . 2 . . .
  . . . . 1 . 2
  . 2 . 2 . . .
  . . . . . . .
  . . . . . 6 .
  2 . 2 . . . .
---
genre: choco-banana
source: "http://pzv.jp/p.html?cbanana/7/7/o8g8h585g6l6u25i1h"
grid: |
  . . . . . . .
  . . 8 . 8 . .
  5 8 5 . 6 . .
  . . . . 6 . .
  . . . . . . .
  . . . . . . 2
  5 . . . 1 . .
---
genre: shugaku
source: "http://pzv.jp/p.html?shugaku/7/7/2h3380d5a1a271a0"
grid: |
  2 . . . . . .
  . . . . . . 3
  3 . . . 0 . .
  . . . . . . ?
  . . . . . 1 .
  . . . . 2 . .
  1 . . . . . 0
---
---
genre: slalom
source: "http://pzv.jp/p.html?slalom/d/10/10/7142713313171415113141413142414142413162421141614111331f133133141a241z14g4ai29h/9"
grid: |
  .   .   .   .   x   .   i   .   .   o
  .   x   =   =   x   =   x   .   .   .
  .   x   .   x   .   .   x   x   =   x
  .   x   .   x   =   x   .   i   .   x
  .   x   .   i   .   x   =   x   .   .
  .   i   .   i   x   x   .   x   .   .
  .   x   .   4N  x   10E =   =   x   .
  .   .   .   .   .   .   .   .   .   .
  .   x   =   =   x   =   =   9S  .   x
  .   .   .   .   .   .   .   i   .   x
---
genre: hotaru-beam
source: "http://pzv.jp/p.html?firefly/10/10/a4.a22b31g43d2.b22b30b1.e40d20c40a40b20b1.e32a2.c33b3.a31a4.d32e43b21b42a1110a4.c1.c"
grid: |
  .  e  .  2S .  .  1W .  .  .
  .  .  .  .  3E .  .  .  .  s
  .  .  2S .  .  0W .  .  n  .
  .  .  .  .  0E .  .  .  .  0S
  .  .  .  0E .  0E .  .  0S .
  .  n  .  .  .  .  .  2W .  s
  .  .  .  3W .  .  w  .  1W .
  e  .  .  .  .  2W .  .  .  .
  .  3E .  .  1S .  .  2E .  1N
  0N .  e  .  .  .  n  .  .  .
---
genre: geradeweg
source: "http://pzv.jp/p.html?geradeweg/10/10/i1k2h1g3g3j31o1r1r4n1i1g65j33g1j12h4j1i"
grid: |
  . . . 1 . . . . . 2
  . . 1 . 3 . 3 . . .
  . 3 1 . . . . . . .
  . . 1 . . . . . . .
  . . . . . 1 . . . .
  . . . . . . . . 4 .
  . . . . . . . 1 . .
  . 1 . 6 5 . . . . 3
  3 . 1 . . . . 1 2 .
  . 4 . . . . 1 . . .
---
genre: koburin
source: "http://pzv.jp/p.html?koburin/10/10/0aahambhaagcibhbo61biahak65aibgbm"
grid: |
  0 0 . . 0 . . . . 0
  . . . . . . . . . 1
  . . . . 0 . . 0 . .
  . 2 . . . . . 1 . .
  . . 1 . . . . . . .
  . . . . 1 . 1 1 . .
  . . . 0 . . . . 0 .
  . . . . . . 1 . 0 .
  0 . . . . . 1 . . .
  1 . . . . . . . . .
---
genre: tapa-like-loop
source: "http://pzv.jp/p.html?tapaloop/10/10/n3iarq+2tajkaslatvakr+2wi8h-8eoajq3h"
grid: |
  .       .       .       .       .       .       .       .       3       .
  .       .       3/3     .       .       .       .       .       .       .
  .       .       .       .       1/2/2   2/3     .       .       .       .
  .       3/4     .       .       .       .       .       .       3/5     .
  .       .       .       .       .       .       .       .       .       .
  .       .       .       .       .       2/4     .       .       .       .
  .       .       .       .       .       .       .       .       1/2/5   .
  .       .       8       .       .       1/1/2/2 .       .       .       .
  .       .       .       .       .       2/3     .       .       .       .
  .       .       .       .       .       .       .       3       .       .
---
genre: pipelink
source: "http://pzv.jp/p.html?pipelink/10/10/hfhcqfhbjbhekglfkehdjbhacjcmakfhafkdlgekghau"
grid: |
  . q . = . . . . . .
  . . . . q . i . . .
  i . j . . . . r . .
  . . . q . . . . j .
  l . . . i . + = . .
  . = . . . . . . + .
  . . . q . + q . . .
  . l . . . . . r j .
  . . . r . + . . . .
  . . . . . . . . . .
---
genre: ring-ring
source: "http://pzv.jp/p.html?ringring/10/10/53900d53206g2d22"
grid: |
  . . . . . x . . . x
  . . . . . . . . . x
  x x . . . . . . . .
  . . . . . x . . . .
  . x . . . x . . x x
  . . . . . . x . . .
  . . . . . . . . . .
  . . . x . . x . . .
  . . . . . . . . . .
  x . . x . . x . . .
---
genre: moon-or-sun
source: "http://pzv.jp/p.html?moonsun/10/10/a2civ33vd9n3tekj4e46h8ajicd48me99b9gj30b061cl8f9129io899n6jak3kij90bg9"
regions: |
  A A B B C C C C C D
  A A A B C C C D D D
  E A A B F C F D D D
  E E A F F F F D G H
  I E A J F F K G G H
  I I J J J F K K G H
  I J J J J L K M N H
  I I O O J L M M N N
  I O O O L L L M P P
  I I O O O O L M P P
grid: |
  m . s . s . . . . s
  . m . . . . m . . .
  s s s . m s . . m m
  s m . s . . . . s .
  . m s . . m . . m m
  . . m m s . . s . .
  m s m . m . m . s s
  . s m . m . s . m .
  m m . . m . s s . .
  . . . s . m s m s s
---
genre: herugolf
source: "http://pzv.jp/p.html?herugolf/10/10/o80o1g0000o0g0002c20k5n4q2iho2ih2n3242ihihhm4nhjhhlh2i2khlhihkhihi2k2k"
grid: |
  w w . 5 . . w . . .
  4 . . . . w w . . .
  2 . h . w w . . . .
  2 . h 2 . . . . . .
  3 2 4 2 . h . h h .
  w w . . 4 . . . . .
  w h . . h h . . . .
  h 2 . 2 . . . h . .
  . . h w h . w w h .
  h . 2 w . . 2 . . .
---
genre: regional-yajilin
source: "http://pzv.jp/p.html?yajilin-regions/10/10/f3fbvjucukln7le458ae98ejrnfsdu687vvv20k200g01g0g1g212j210j2"
regions: |
  1  1  2  3  4  5  5  5  5  6
  1  2  2  7  4  5  8  8  6  6
  1  9  2  7  10 5  11 8  6  6
  1  1  12 13 10 14 11 8  8  8
  15 16 12 12 12 17 11 18 19 19
  15 20 20 21 21 21 22 22 19 19
  15 23 21 21 24 25 26 26 26 19
  15 23 27 24 24 25 25 26 26 19
  15 23 28 28 28 28 29 29 29 29
  30 30 31 31 32 32 33 33 33 33
grid: |
  2 . 0 . . . . . . .
  . . . . . . 2 . . .
  . 0 . . 0 . . . . .
  . . 0 1 . . . . . .
  0 . . . . 1 . . 2 .
  . 1 . 2 . . . . . .
  . . . . . . 2 . . .
  . . 1 . . . . . . .
  . . 0 . . . . . . .
  . . . . . . 2 . . .
---
genre: maxi-loop
source: "http://pzv.jp/p.html?maxi/10/10/4hekvduh9n3fj79j4mevggg7fufusn7fdi50334333412g2321221253g1362g"
regions: |
  A A A B B B C C C C
  A D D E B F F G G H
  D D D E B I F G G H
  J D D E B I F K K L
  J J J J M M N N N L
  J O O P Q R R R R L
  S T T P Q U R V V V
  S T W W W U X Y Y Z
  S S S W X X X Y Z Z
  S S W W W X X Y Z Z
grid: |
  3 . . 3 . . 4 . . .
  . 3 . 3 . 3 . 4 . 1
  . . . . . 2 . . . .
  . . . . . . . 2 . 3
  . . . . 2 . 1 . . .
  . 2 . 2 1 2 . . . .
  5 3 . . . . . 1 . .
  . . 3 . . . 6 2 . .
  . . . . . . . . . .
  . . . . . . . . . .
---
genre: detour
source: "http://pzv.jp/p.html?detour/10/10/d8qqrjrnsfcfhcj9og03aovl5u7suv6sr2ctg43h3130101001h10g32000h41021g"
regions: |
  1  1  2  3  3  4  4  5  5  5
  1  1  2  3  3  4  4  5  6  6
  1  2  2  7  3  3  8  5  6  6
  9  9  10 11 12 8  8  13 6  14
  9  9  15 11 16 17 18 14 14 14
  9  9  19 20 21 22 22 23 14 14
  24 24 24 25 21 26 27 28 28 28
  24 24 29 29 21 30 30 30 28 28
  31 31 29 32 32 30 30 30 33 28
  31 32 32 32 32 33 33 33 33 33
grid: |
  . . 4 3 . . . . . .
  . . . . . . . . 3 .
  . . . 1 . . 3 . . .
  0 . 1 0 1 . . 0 . 0
  . . 1 . . . 1 . . .
  . . 0 . 3 2 . 0 . .
  0 . . 0 . . . 4 . .
  . . 1 . . 0 . . . .
  2 . . 1 . . . . . .
  . . . . . . . . . .
---
genre: mid-loop
source: "http://pzv.jp/p.html?midloop/10/10/gfg9fhfhfxfxd5flfj95fsfgbfhfofkfh73fn9fgfwfw59dfgbfpfh"
size: "10x10"
dots:
- r1c1 r1c2
- r1c4 r2c4
- r1c6
- r1c8 r1c9
- r1c9 r2c9
- r2c3 r3c3
- r3c2 r4c2
- r3c6 r3c7
- r3c9 r4c9
- r3c10
- r4c5 r4c6
- r4c8
- r4c9 r4c10
- r5c1
- r5c4 r6c4
- r5c5 r5c6
- r5c8 r5c9
- r6c3
- r6c5 r7c5
- r6c7 r7c7
- r6c8 r7c8
- r6c9 r6c10
- r7c4 r8c4
- r7c6 r7c7
- r7c9
- r8c7
- r8c10 r9c10
- r9c2
- r9c3 r10c3
- r9c4 r9c5
- r9c6 r10c6
- r9c8
- r10c5 r10c6
