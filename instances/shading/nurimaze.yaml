genre: nurimaze
title: Nurimaze
source: gpasp generate nurimaze --size 10x10 --difficulty medium --seed 2
regions: |
  1  2  3  4  4  4  5  6  7  8
  1  9  9  10 11 12 13 14 7  15
  16 17 18 19 11 11 20 21 22 15
  23 23 24 25 26 26 20 21 21 27
  28 28 24 29 30 31 31 32 33 34
  35 28 36 37 37 38 39 39 33 40
  41 42 43 44 45 46 47 48 49 49
  41 50 51 52 45 53 54 54 55 49
  56 50 57 58 45 59 59 60 61 62
  56 63 63 58 64 64 65 66 62 62
grid: |
  s o . . . . t . t .
  . . . . . . . t . .
  t . . . . . . . . t
  . . . o . . . . . .
  . . . . . . . . t t
  . . . . o . . . . .
  o . . . . g . o . .
  . . t . . . o . t .
  . . . . . . . t . .
  . o . o . . . t t .
answer_lines: [row 7, row 8]
expect:
  count: 1
  answer: "XXOXOXOXOO, XOXXOXXXXO"
