genre: tatamibari
title: Tatamibari
source: gpasp generate tatamibari --size 8x8 --seed 1
grid: |
  . . - . . | - .
  | | + . . . . .
  . | . . . . . .
  . . . . . . | |
  + . . . . - . -
  - . . . - . . -
  | | . - . . | |
  . . . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "1142, 323"
