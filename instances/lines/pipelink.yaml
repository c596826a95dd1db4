genre: pipelink
title: Pipelink
source: gpasp generate pipelink --size 10x10 --seed 1
grid: |
  . q . = . . . . . .
  . . . . q . i . . .
  i . j . . . . r . .
  . . . q . . . . j .
  l . . . i . + = . .
  . = . . . . . . + .
  . . . q . + q . . .
  . l . . . . . r j .
  . . . r . + . . . .
  . . . . . . . . . .
answer_lines: [row 2, row 3]
expect:
  count: 1
  answer: "12, 132"
