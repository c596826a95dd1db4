genre: coral
title: Coral
source: gpasp generate coral --size 8x8 --difficulty medium --seed 2
size: "8x8"
top: ". 1/1/4 . 1/3 6 1 . 4"
left: "3 1/2 . 1/2/2 . 3/4 1/1/1 1/4"
answer_lines: [row 4, row 7]
expect:
  count: 1
  answer: "212, 111"
