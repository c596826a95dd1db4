# A given number.
genre: arithmetic-square
plus: [r1c1 r1c2, r1c1 r2c1]
times: [r2c1 r2c2, r1c2 r2c2]
right: "4 8"
bottom: "3 12"
grid: |
  1 .
  . 4
