genre: $name
title: $title
grid: |
  4 . . 0
  . . . .
  . . . .
  0 . . 4
