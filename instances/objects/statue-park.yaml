genre: statue-park
title: Statue Park
source: gpasp generate statue-park --size 8x8 --difficulty medium --seed 2
pieces: tetrominoes
grid: |
  . . b . . . . w
  w . . . . w . .
  b . w . b . w .
  w . . . . . . w
  . w . . . . . .
  . . w . . w . .
  w . . w w . . .
  . w . w . . . .
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "XXXXOXOO, XXXXOOOO"
