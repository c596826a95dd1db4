genre: norinori
title: Norinori
source: gpasp generate norinori --size 10x10 --seed 3
size: "10x10"
regions: |
  A A A B C C D D E E
  A A B B D D D F F G
  H A B I D I D D F G
  H J B I I I G G G G
  H J J K K K K K L G
  M J J N K O O O L G
  M J P N N N N Q L L
  M P P N R R N Q L S
  T T T N U R R R S S
  T T U U U U R V V V
answer_lines: [row 9, row 10]
expect:
  count: 1
  answer: "XXXOXOXXXO, OOXOXOXOOX"
