genre: nonogram
title: Nonogram
source: gpasp generate nonogram --size 10x10 --difficulty medium --seed 2
size: "10x10"
top: "3/4 4/3 5/2 1/1/2 2 1/3/1 6/1 1/1/3 2 3"
left: "4/1 3/3 4/1 2/3 1/2 2/2 2/1 6/1/1 1/2/4 3"
answer_lines: [row 6, row 9]
expect:
  count: 1
  answer: "22, 124"
