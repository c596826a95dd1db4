genre: japanese-sums
title: Japanese Sums
source: gpasp generate japanese-sums --size 6x6 --difficulty medium --seed 2
digits: 5
top: "5/7 3/12 6/3/2 2/4/4 6/3 6/4"
left: "15 4/1/7 2/4/1 12 3/3/4 11"
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
answer_lines: [row 5, row 6]
expect:
  count: 1
  answer: "21X3X4, X5213X"
