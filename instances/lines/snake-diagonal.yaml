genre: snake-diagonal
title: Snake (Diagonal)
source: gpasp generate snake-diagonal --size 8x8 --difficulty medium --seed 1
grid: |
  . . . x . . . .
  . o . . x . . .
  . . x . . x . .
  o . x . . . . .
  . . . . . . x .
  . . x . . x . .
  . . x . . . . .
  . . . . x . . .
top: "3 . 3 . 2 . 5 2"
left: "3 4 1 5 . 3 5 2"
answer_lines: [row 2, row 8]
expect:
  count: 1
  answer: "XOOOXXOX, XOOXXXXX"
