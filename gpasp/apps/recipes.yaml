# What `gpasp genres WORDS` offers for variants that are a board, a setting or a few lines, and have no rule file.
# Each has its `names`, what it is `about`, and a `puzzle` to start from.
- names: [Torus, Toroidal, Wraparound, Doughnut, Donut]
  about: The last column lies beside the first, and the last row above the first. Regions and lines may cross the seams.
  puzzle: |
    genre: irregular-sudoku
    board: torus
    regions: [ABBA, CDDC, CDDC, ABBA]
- names: [Cylinder, Cylindrical]
  about: The last column lies beside the first.
  puzzle: |
    genre: slitherlink
    board: cylinder
    size: 4
- names: [Hexagons, Hexagonal, Hex, Honeycomb]
  about: The cells are hexagons. Even rows lie half a cell further right.
  puzzle: |
    genre: slitherlink
    board: hex
    size: 4
- names: [Triangles, Triangular]
  about: The cells are triangles. One points up where its row and column add up to an even number.
  puzzle: |
    genre: slitherlink
    board: triangle
    size: 4
- names: [Holes, Missing Cells]
  about: These cells are no part of the board.
  puzzle: |
    genre: slitherlink
    size: 4
    holes: [r1c1, r4c4]
- names: [Samurai, Gattai 5, Overlapping Grids, Multidoku]
  about: Several sudokus overlap. Each has its own rows, columns and boxes, and `grids` lists their top left cells.
  puzzle: |
    genre: sudoku
    size: 21
    box: 3x3
    grids: [r1c1, r1c13, r7c7, r13c1, r13c13]
- names: [Twodoku, Gattai 2, Sensei]
  about: Two sudokus share a box. `grids` lists their top left cells.
  puzzle: |
    genre: sudoku
    size: 15
    box: 3x3
    grids: [r1c1, r7c7]
- names: [Butterfly]
  about: Four sudokus overlap in a square. `grids` lists their top left cells.
  puzzle: |
    genre: sudoku
    size: 12
    box: 3x3
    grids: [r1c1, r1c4, r4c1, r4c4]
- names: [Wordoku, Letters, Alphabet, Godoku]
  about: Letters stand in the place of the digits.
  puzzle: |
    genre: sudoku
    size: 6
    letters: PUZLES
- names: [Other Digits, Zero, Repeated Digits, Double Digits, Blanks]
  about: Each row, column and box holds the `digits`, each as often as it is listed. Any spare cells stay empty.
  puzzle: |
    genre: sudoku
    size: 6
    digits: [0, 0, 1, 2, 3]
- names: [Hexadoku, 16x16, Giant]
  about: A sudoku with 16 digits.
  puzzle: |
    genre: sudoku
    size: 16
- names: [Mini, 6x6]
  about: A sudoku with 6 digits, in boxes of two rows and three columns.
  puzzle: |
    genre: sudoku
    size: 6
- names: [Dutch Whispers]
  about: Neighbours on a line differ by at least 4.
  puzzle: |
    genre: whispers-sudoku
    size: 9
    whisper_gap: 4
    whisper_lines: [r1c1 r1c2 r2c3]
- names: [Consecutive Pairs]
  about: Digits with a bar between them differ by 1, and not all bars are given.
  puzzle: |
    genre: consecutive-sudoku
    size: 9
    all_given: false
    bars: [r1c1 r1c2]
- names: [Kropki Pairs]
  about: A white dot joins consecutive digits, and a black one a digit and its double. Not all dots are given.
  puzzle: |
    genre: kropki-sudoku
    size: 9
    all_given: false
    white_dots: [r1c1 r1c2]
    black_dots: [r2c1 r2c2]
- names: [Asterisk]
  about: Nine scattered cells hold each digit once.
  puzzle: |
    genre: extra-regions-sudoku
    size: 9
    extra_regions: [r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5]
- names: [Girandola]
  about: Nine scattered cells hold each digit once.
  puzzle: |
    genre: extra-regions-sudoku
    size: 9
    extra_regions: [r1c1 r1c9 r2c5 r5c2 r5c5 r5c8 r8c5 r9c1 r9c9]
- names: [Centre Dot]
  about: The middle cells of the boxes hold each digit once.
  puzzle: |
    genre: extra-regions-sudoku
    size: 9
    extra_regions: [r2c2 r2c5 r2c8 r5c2 r5c5 r5c8 r8c2 r8c5 r8c8]
- names: [No Three in a Row]
  about: No three cells in a row, across or down, are all odd or all even.
  puzzle: |
    genre: sudoku
    size: 9
    rules: |
      three(A, B, C) :- next(A, Way, B), next(B, Way, C), straight(Way).

      % No three cells in a row are all odd, or all even.
      :- three(A, B, C), odd(A), odd(B), odd(C).
      :- three(A, B, C), even(A), even(B), even(C).
