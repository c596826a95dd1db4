genre: anti-knight-sudoku
title: Anti-Knight Sudoku
source: gpasp generate anti-knight-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . 5 . . . .
  . 8 . 9 . 4 . 5 .
  . . . . . 2 . . .
  . . . 5 . . 2 . .
  . . . 1 . 3 . . .
  . . 1 . . 6 . . .
  . . . 2 . . . . .
  . 9 . 8 . 5 . 2 .
  . . . . 3 . . . .
answer_lines: [row 1, row 7]
expect:
  count: 1
  answer: "679351482, 835247619"
