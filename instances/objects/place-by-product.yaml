---
genre: place-by-product
title: Place by Product
source: gpasp generate place-by-product --size 7x7 --difficulty easy --seed 3
pieces: tetrominoes
top: ". 2 . 4 1 3 ."
left: "1 5 . 6 5 4 4"
grid: |
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
answer_lines: [row 2, row 7]
expect:
  count: 1
  answer: "OOXXXXX, XXXXOOO"
