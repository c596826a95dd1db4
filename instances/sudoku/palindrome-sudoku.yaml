genre: palindrome-sudoku
title: Palindrome Sudoku
source: gpasp generate palindrome-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . . . . . . . .
  . . . . . . . . .
  6 3 . . . . . 4 .
  9 2 . . . 6 . . .
  . . . . 3 . . . .
  . . . 1 . . . 8 7
  . 4 . . . . . 7 6
  . . . . . . . . .
  . . . . . . . . .
palindromes:
- r1c9 r2c8 r3c8 r4c7 r5c7 r6c8
- r2c5 r1c4 r1c3
- r4c2 r4c1 r3c1 r2c2 r2c3
- r5c2 r4c3 r3c4 r4c5 r3c6 r2c6
- r5c5 r5c4 r6c4 r7c3 r7c2 r8c1
- r8c3 r7c4 r6c5 r5c6 r6c7
- r9c5 r8c4 r9c3 r8c2
answer_lines: [row 2, row 9]
expect:
  count: 1
  answer: "892341765, 286574139"
