genre: slitherlink-diagonal
title: Slitherlink (Diagonal)
source: gpasp generate slitherlink-diagonal --size 6x6 --difficulty medium --seed 1
grid: |
  3 2 . 1 3 2
  . 1 2 1 2 2
  3 2 1 0 . .
  2 2 0 2 . 2
  . . . 2 1 2
  1 3 0 2 3 2
answer_lines: [row 3, row 5]
expect:
  count: 1
  answer: "OOOOXO, OOXOOO"
