# What the other formats call our genres and keys.

# The genre of a grid of digits whose format says no more: with boxes, with none, and of pencil marks alone.
boxed: sudoku
latin: latin-square
sukaku: pencilmarks-sudoku

# The rules that a letter after the cells of SudokuPad's scf links stands for.
scf: {x: diagonal, w: windoku}

# Links that spell their cells: the sites whose pages we know, and the words of an address that name no variant.
spelled:
  sites: [sudokuwiki.org, sudokuexchange.com, sudoku.coach]
  words: sudoku sudokumobile play solve solver puzzle classic index htm html php aspx en de fr es lang d utm source
    medium campaign

# Rules that leave no mark on the grid, and the words that give them away in a title or a remark.
unseen:
  anti-knight: anti\W?knight|knight\W{0,2}s?\W+move|\bno knight
  anti-king: anti\W?king|\bking\W{0,2}s?\W+move|\buntouch|touchless
  anti-queen: anti\W?queen|queen\W{0,2}s?\W+move|chess queen
  non-consecutive: non\W?consecutive(?! (cell|part|segment|snake|square))|(not|never) (be|contain|have) consecutive
  main diagonals: \b(main|long) diagonal|diagonal sudoku|sudoku\W?x\b|\bx\W?sudoku
  disjoint groups: disjoint\W?(group|set|sudoku)|same (relative )?position (in|within)(?! (its|the|each) (counterpart|clone))
  windoku: windoku|hyper\W?sudoku
  anti-XV: anti\W?xv|(not|never) (sum|add up) to
  taxicab distance: taxi\W?cab
  magic square: magic square
  entropy: global entropy
  doubled digits: \bdoublers?\b|schr(o|oe|ö)dinger
  toroidal grid: toroidal|wraps? around
  lying clues: \bliars?\b|off by one|knapp daneben
  arrows that do not add: digit\W?sum arrow|product arrow|arrows? [\w ]{0,20}multipl
  slow thermometers: slow\W?thermo
  double arrows: double\W?arrow
  lockout lines: \block\W?out
  other digits: roman num
  sums of 15 at an X or V: xvxv|\b(5|10) or 15\b
  cipher: \bci?y?pher
  a loop through everything: (visits?|through) (every|all( of)?( the)?) (cells?|dots?|vert(ex|ices))\W*(\.|$)
# Those words also say what the absence of a mark means in these genres, where all marks are given.
absences: {delimited-kropki-sudoku: non-consecutive, box-sequences-sudoku: non-consecutive, makodoku: anti-XV,
  kropki: non-consecutive, consecutive: non-consecutive, xv: anti-XV}
