genre: magnets
title: Magnets
source: gpasp generate magnets --size 6x6 --difficulty medium --seed 1
size: "6x6"
regions: |
  A A B B C C
  D E E F G G
  D H H F I I
  J K K L L M
  J N N O O M
  P P Q Q R R
plus:
  top: ". 2 2 1 1 ."
  left: ". 2 . . . ."
minus:
  top: "3 2 2 0 1 2"
  left: ". . 2 . 1 2"
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "+-+X-+, +-+XX+"
