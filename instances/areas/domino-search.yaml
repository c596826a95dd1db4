genre: domino-search
title: Domino Search
source: gpasp generate domino-search --size 6x7 --difficulty medium --seed 1
grid: |
  3 5 3 0 1 2 0
  3 1 0 5 2 3 5
  2 4 0 2 4 3 5
  3 5 1 1 5 0 4
  4 0 0 5 4 2 3
  4 1 2 2 4 1 1
answer_lines: [row 1, row 2]
expect:
  count: 1
  answer: "2212, 211111"
