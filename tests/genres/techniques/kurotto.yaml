genre: kurotto
title: A zero
grid: |
  0 . 3
  . . .
  . 3 .
