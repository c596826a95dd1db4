genre: conditions-sudoku
title: Conditions Sudoku
grid: |
  . . . . . .
  . . . . . .
  . . . . . .
  . . . 1 . .
  1 . . . . .
  . . . . . .
machines:
  odd sum: |
    start even
    end odd
    even: 1/3/5>odd 2/4/6>even
    odd: 1/3/5>even 2/4/6>odd
conditions:
- "pattern ([1-3][4-6])*": r1c1..r1c4
- machine odd sum: r3c1 r4c2 r3c3
- "table 1>2 2>4 3>6": r6c1 r6c2
- "table 1>2 2>4 3>6": r6c3 r5c3
- sum 14: r2c5 r2c6 r3c5
- any:
  - arrow: r6c6 r5c6 r4c6
  - arrow: r6c6 r5c5 r5c4
- weighted-sum 0/2/-1: [r3c6, r5c1 r5c2]
expect:
  count: 1
  answer: "362541, 415326, 521463, 634152, 156234, 243615"
