genre: slitherlink-diagonal
title: Slitherlink (Diagonal) 1.1
source: gpasp generate slitherlink-diagonal --size 6x6 --difficulty medium --seed 1
grid: |
  3 1 3 0 2 2
  1 1 2 2 1 2
  3 3 1 1 3 1
  1 0 2 0 3 2
  2 2 1 2 2 1
  3 1 1 3 0 2
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "OOXOXO, OXOXOO"
