genre: aquarium
title: Aquarium
source: gpasp generate aquarium --size 10x10 --seed 1
size: "10x10"
regions: |
  A A B B C D D D E E
  A B B F C D G D H H
  A I I F C J G G H H
  K I I F C J G L M H
  K I I I N N G L M M
  K K O O O P L L M Q
  R R R O P P S L M Q
  R R T U U P S M M Q
  T T T V V W X Q Q Q
  T Y Y Y V W X X X Q
top: "9 6 6 5 8 6 2 4 6 8"
left: "8 6 2 4 6 7 6 6 8 7"
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "OXXXOOXXXO, OXXXOOOXOO"
