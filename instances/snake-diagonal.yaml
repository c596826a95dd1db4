genre: snake-diagonal
title: Snake (Diagonal) 1.1
source: gpasp generate snake-diagonal --size 8x8 --difficulty medium --seed 1
grid: |
  . . . . . . . .
  . o . . . . . .
  . . . . . . . .
  . . o . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . x . x x . . .
top: ". . 3 . 2 5 4 4"
left: "6 3 2 4 2 . 5 4"
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "XXXXXOOX, OOOXXOXX"
