genre: pentominous
title: Pentominous
source: gpasp generate pentominous --size 6x10 --difficulty medium --seed 1
grid: |
  V . . . . . . . T .
  . Y . . . . . . . .
  . . . . . F W . . .
  . . V . P . . . . .
  . Y . . . W . L . .
  . . . . . . . . . L
answer_lines: [row 2, row 6]
expect:
  count: 1
  answer: "VYNNPFFFTV, LLLLIIIIIL"
