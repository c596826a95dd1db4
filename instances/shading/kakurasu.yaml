genre: kakurasu
title: Kakurasu
source: gpasp generate kakurasu --size 7x7 --seed 1
size: "7x7"
right: "6 15 1 10 9 27 4"
bottom: "11 11 20 15 9 10 8"
answer_lines: [row 2, row 7]
expect:
  count: 1
  answer: "XXOXOXO, OXOXXXX"
