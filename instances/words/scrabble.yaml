genre: scrabble
title: Scrabble 1.1
source: gpasp generate scrabble --size 9x9 --seed 1
words: [ICE, TIN, IDEA, KITE, LEAF, EASEL, PETAL, BASKET, CABBAGE, PICTURE, DINOSAUR]
grid: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . K . .
  . . . . . . . A .
  . L . . . . . . .
  . . . G . . . . .
  K . . . . D . L .
  . . I . . E . . .
  . . . . . . . R .
answer_lines: [row 6, row 7]
expect:
  count: 1
  answer: "XXXGXICEX, KITEXDXLX"
