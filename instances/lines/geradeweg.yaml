genre: geradeweg
title: Geradeweg
source: gpasp generate geradeweg --size 10x10 --seed 1
grid: |
  . . . 1 . . . . . 2
  . . 1 . 3 . 3 . . .
  . 3 1 . . . . . . .
  . . 1 . . . . . . .
  . . . . . 1 . . . .
  . . . . . . . . 4 .
  . . . . . . . 1 . .
  . 1 . 6 5 . . . . 3
  3 . 1 . . . . 1 2 .
  . 4 . . . . 1 . . .
answer_lines: [row 3, row 4]
expect:
  count: 1
  answer: "11, 111"
