genre: slalom
grid: |
  x  .  i  .  x  x
  =  =  x  =  3W x
  .  .  i  .  i  .
  .  .  i  .  i  .
  .  .  5N .  x  .
  o  .  .  .  .  .
answer_lines: [row 4, row 6]
---
genre: hotaru-beam
grid: |
  .  .  .  2S .  .
  .  1N .  .  2N .
  s  .  0W .  .  3S
  .  e  .  .  2N .
  .  .  .  s  .  .
  .  3N .  .  .  .
answer_lines: [row 5, row 6]
---
genre: maxi-loop
regions: |
  A A A B B B
  A A A C B D
  E E C C F D
  E G G C F H
  E E I I I H
  E J J J J J
grid: |
  6 . . 3 . .
  . . . . . 1
  4 . . . 2 .
  . . . . . .
  . . 3 . . .
  . 5 . . . .
answer_lines: [row 2, row 3]
---
genre: moon-or-sun
inner_borders: [r3c2 r3c3, r3c3 r3c4, r4c2 r4c3]
regions: [A B B B, A B B B, A B B B, A B B B]
grid: [. . . ., . . . ., s . . ., . . m m]
---
genre: tapa-like-loop
grid: [0 . . . ., . . . . ., . . . 8 ., . . . . .]
