---
genre: kurotto
title: Kurotto
source: gpasp generate kurotto --size 7x7 --difficulty easy --seed 3
grid: |
  . . . . . 0 .
  . . 5 5 . . .
  . . . 7 . 5 6
  . . . 5 . . .
  . . . 8 . 8 .
  5 . 8 . . . 3
  5 . 5 3 3 . 0
answer_lines: [row 2, row 4]
expect:
  count: 1
  answer: "XXXXOXO, XXXXOOO"
