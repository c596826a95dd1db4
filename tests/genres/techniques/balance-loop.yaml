genre: balance-loop
title: A circle with many lengths in a corner
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  b . . . . . .
