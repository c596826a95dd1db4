genre: lits
title: LITS
source: gpasp generate lits --size 7x7 --difficulty medium --seed 1
size: "7x7"
regions: |
  A A A B B B C
  A D A B C C C
  A D D B B E C
  D D F B E E E
  G D F B H H E
  G F F F F H E
  G G G F H H E
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "24, 111"
