genre: palindrome-sudoku
title: Palindrome Sudoku
source: gpasp generate palindrome-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 9 . . . 1 . .
  . . . . . . . 7 .
  1 8 . . . . . . 6
  . 7 . . . . . . .
  . . . . . . . . .
  . . . . . . . 4 .
  9 . . . . . . 8 5
  . 3 . . . . . . .
  . . 4 . . . 3 . .
palindromes:
- r2c6 r1c5 r2c4 r2c3 r3c3
- r5c8 r4c7 r4c6 r3c5 r3c4 r4c4
- r6c6 r5c5 r5c4 r4c3 r4c2 r5c1
- r6c9 r6c8 r7c8 r7c7 r8c7
- r7c5 r7c6 r6c7
- r8c2 r7c2 r6c2 r5c3 r6c4
- r9c4 r8c3 r7c3
answer_lines: [row 5, row 8]
expect:
  count: 1
  answer: "841679253, 538491762"
