genre: ayeheya
title: Ayeheya
source: gpasp generate ayeheya --size 10x10 --difficulty medium --seed 2
regions: |
  A B C D D D E E F F
  G G C D D D E E F F
  G G C D D D E E H H
  G G C D D D E E H H
  G G C D D D E E H H
  I J J J J K L L H H
  I M M M N N L L H H
  I O O O P P P P P Q
  R S S S P P P P P Q
  T U U U P P P P P Q
grid: |
  . . . 6 . . . . . .
  . . . . . . . . . .
  . . . . . . . . 0 .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  0 . . . . . . . . .
answer_lines: [row 2, row 9]
expect:
  count: 1
  answer: "XXOXXXOXOX, OXXXXXOXXX"
