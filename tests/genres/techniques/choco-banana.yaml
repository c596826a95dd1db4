genre: choco-banana
title: A cell within a rectangle
grid: |
  6 . 6
  . 6 .
---
genre: choco-banana
title: A cell at the end of a bar
grid: |
  . 5 . 5 .
