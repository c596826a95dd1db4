genre: palindrome-sudoku
title: Palindrome Sudoku 1.1
source: gpasp generate palindrome-sudoku --size 9x9 --difficulty medium --seed 1
grid: |
  . . 9 . . . 6 . .
  . . . . . . . 1 .
  8 3 . . . . . 9 .
  . . . . . . . 4 .
  . . . . . . . . .
  . 5 . . . . . . .
  . 1 . . . . . 8 4
  . 2 . . . . . . .
  . . 6 . . . 1 . .
palindromes:
- r1c2 r1c3 r2c4
- r4c5 r5c6 r6c7
- r4c6 r3c6 r3c5
- r5c5 r5c4 r6c4 r7c5 r7c6 r8c7
- r6c2 r5c2 r4c2 r3c3 r2c3
- r7c2 r6c3 r7c4 r8c5 r8c6
- r9c4 r9c3 r8c2
answer_lines: [row 4, row 5]
expect:
  count: 1
  answer: "691872345, 742395861"
