genre: shugaku
title: Pillars that share cells
grid: |
  . . . . . . 1 .
  . . . . . 3 . .
  3 . . . 3 . . .
  . . . . . . . .
  . 1 . . 2 . . .
  . . ? . . . 0 .
  . . . . 0 . . .
  . . 0 . . 0 . 0
---
genre: shugaku
title: A futon with no room for an aisle
grid: |
  . . ?
---
genre: shugaku
title: Two pillows that need the same foot
grid: |
  . . ? ?
  . 3 . .
  . . . .
  . . . .
