genre: stostone
regions: |
  A A A
  A A A
  A A A
  A A A
  A A A
  A A A
grid: |
  9 . .
  . . .
  . . .
  . . .
  . . .
  . . .
---
genre: norinori
regions: |
  A A A A B B
  A A A A B B
  A A C C C B
  D D C C C B
  D D D D C B
---
genre: yajisan-kazusan
grid: |
  3SE .  .  1SW
  .   .  .  .
  .   .  .  .
  2NE .  .  0NW
---
genre: thermometer-fill
size: 3
tubes: [r1c1 r1c2 r1c3, r3c3 r3c2 r3c1]
left: 2 0 1
