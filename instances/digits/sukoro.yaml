genre: sukoro
title: Sukoro
source: gpasp generate sukoro --size 10x10 --seed 1
grid: |
  . 1 . . . . . 1 . .
  . . . . . 3 . . . .
  . . 3 . . . . . . .
  2 . 4 2 . 1 . 2 3 .
  1 . . 3 2 3 1 . 2 .
  . . . . . . . 2 3 .
  1 3 1 . 1 . . 3 2 .
  . . . 2 . . . . . .
  1 3 . 4 . . 2 4 . .
  . . . 1 . . . . 3 .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "XX2X23242X, X23XXXX341"
