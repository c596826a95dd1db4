genre: shikaku
title: Single cells
grid: |
  1 2 .
  ? . 4
  1 . .
---
genre: shikaku
title: Holes
holes: [r3c3, r5c2]
grid: |
  . . . . . .
  . 6 . 6 . .
  4 . . . . 3
  . . 2 . . .
  1 . . 4 . .
  . 2 . . 6 .
---
genre: shikaku
title: Knock-on
grid: |
  . . 8 . . . 6 . . 2
  6 . . . . . . . . .
  . . 6 . . . . . . .
  . 2 . . . . . 6 . 4
  . . . . 7 . . 2 . .
  . . 3 . . 5 . . . .
  6 . 9 . . . . . 6 .
  . . . . . . . 8 . .
  . . . . . . . . . 4
  3 . . 4 . . . 3 . .
