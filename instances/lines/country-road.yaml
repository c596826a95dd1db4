genre: country-road
title: Country Road
source: gpasp generate country-road --size 8x8 --difficulty medium --seed 1
regions: |
  A A A B C C C D
  A A A B C C C D
  A E A B B F D D
  E E E E G F H I
  J K L L G F H I
  J K M N N I I I
  J M M N N O P I
  J M M O O O P P
grid: |
  7 . . 4 6 . . 4
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . 1 . .
  . . . . . . . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "111, 3"
