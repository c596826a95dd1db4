genre: letter-weights
title: Letter Weights 1.1
source: gpasp generate letter-weights --size 1x9 --seed 1
letters: ACEILNOPT
values: [1, 2, 3, 4, 5, 6, 7, 8, 9]
sums:
  CAT: 23
  NOTE: 18
  OAT: 18
  PAN: 17
  PIE: 8
  POT: 12
  TEN: 14
answer_lines: [row 1]
expect:
  count: 1
  answer: "891537426"
