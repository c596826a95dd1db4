genre: conditions-sudoku
size: 6
conditions:
- table 1>2/5 2>4 3>1/6 5>3: r1c1 r1c2 r2c3
- table-for-all 1>3/4/5 3>5/6 4>1/2 6>2: r3c1 r4c4 r5c2
- whisper 3: r6c3 r6c4 r6c5
- palindrome: r2c6 r3c3
- greater: r4c5 r4c6
- one-of 2/3/5: r5c5 r2c1
---
genre: conditions-sudoku
size: 6
conditions:
- different: r1c1 r2c4 r3c2 r4c5 r5c3 r6c6
- renban: r1c3 r2c5 r3c4
- cage 9: r4c1 r5c2 r6c4
- rellik 5: r1c6 r3c5 r3c5
- sum 5: r2c1 r3c3 r5c5
- sum 8: r4c4 r4c4 r2c6
---
genre: conditions-sudoku
size: 6
conditions:
- arrow: r1c1 r2c2 r3c3
- double-arrow: r1c4 r2c4 r3c5 r4c6
- equal-sums: [r6c1 r6c2, r5c4, r4c1 r3c2]
- weighted-sum 0/2/-1: [r6c6, r5c5 r1c6]
- arrow: r2c6 r4c3 r4c3
- zipper: r4c6 r2c1 r5c6
---
genre: conditions-sudoku
size: 4
machines:
  rising: |
    start a
    end c
    a: 1/2>b
    b: 3/4>c
  pausing: |
    start a
    end b
    a: 1/2>a |>b 3>c
    b: 3/4>b
    c: 1/2/3/4>b
conditions:
- machine rising: r1c1 r2c3
- machine pausing: [r3c1 r3c2, r4c2]
- pattern [12]?4[^4]*: r1c2 r3c3 r4c4
- split-sums 5: r1c1 r4c1 r2c3 r3c2
---
# Every alternative but the last is one that a technique knows, and that no solution keeps.
genre: conditions-sudoku
size: 4
machines:
  ones: |
    start a
    end a
    a: 1>a
conditions:
- one-of 1/2: r1c1
- any:
  - table 1>1: r1c1 r1c2
  - different: r1c1 r1c2 r1c3 r1c4 r2c3
  - cage 2: r2c1 r2c2
  - sum 8: r3c1 r3c2
  - arrow: r4c1 r4c2
  - equal-sums: [r4c3, r4c4]
  - machine ones: r3c3 r3c4
  - pattern 44: r2c3 r2c4
  - all: [one-of 3: r1c3 r1c4]
  - thermo: r1c2 r2c3
---
genre: [digit-grid, conditions]
least_digit: 0
greatest_digit: 4
grid_rows: 3
holes: [r4c1, r4c2, r4c3, r4c4, r4c5, r5c3, r5c4, r5c5]
grid: |
  0 . . . .
  . . 3 . .
  . . . . .
  . . . . .
  . . . . .
areas: [r1c1 r1c2 r2c1 r2c2 r3c1]
conditions:
- arrow: r5c1 r1c2 r2c4
- sum 1: r5c2 r3c3 r2c5
- cage 3: r1c4 r3c5 r3c2
- double: r2c4 r1c3
- pattern 0*[34].*: r3c4 r2c2 r5c1
