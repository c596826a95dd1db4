genre: lighthouses
title: Cells in the dark
all_lit: true
grid: |
  2 . . .
  . . . .
  . . . .
