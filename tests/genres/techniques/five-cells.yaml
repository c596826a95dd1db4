genre: five-cells
grid: |
  x . x . .
  . 0 . . .
  x . x . x
