# The constraints of Interactive Sudoku Solver.
#
# kind    The kind of condition that says it. Its arguments are what that kind takes and then cells, unless `form` names
#         another way to read them, `given` fixes what it takes, or `usual` supplies that where it is left out.
# least, digits   The least digits, and the number of digits, to which that solver keeps it.
# as      Modifiers that say it in a player's terms, each with its key. The first that can say all of them is taken.
#   setting   the key of the whole grid that holds the number; by default (greatest digit + the first) / the second
#   where     `latin`: only where each line holds every digit; `counting`: and these are 1 to n; `grid`: with no extra cell
#   boxes     it needs that solver's boxes
#   once      the modifier has room for just one
constraints:
  "": {kind: one-of, form: givens, as: [{rule: pencilmarks, key: candidates, where: latin}]}
  Given: {kind: one-of, form: givens, as: [{rule: pencilmarks, key: candidates, where: latin}]}
  AntiKnight: {kind: anti-knight, form: grid, as: [{rule: anti-knight, where: grid}]}
  AntiKing: {kind: anti-king, form: grid, as: [{rule: anti-king, where: grid}]}
  AntiConsecutive: {kind: not-consecutive, form: grid, as: [{rule: non-consecutive, where: grid}]}
  AntiTaxicab: {kind: anti-taxicab, form: grid, least: [1]}
  GlobalEntropy: {kind: mixed-threes, form: grid, least: [1], digits: 9}
  GlobalMod: {kind: mixed-remainders, form: grid, digits: 9}
  DutchFlatmates: {kind: flatmates, form: grid, least: [1], digits: 9}
  AllDifferent: {kind: different, as: [{rule: extra-regions, key: extra_regions}]}
  DisjointSets: {kind: different, form: box places, as: [{rule: disjoint-groups, where: latin, boxes: true}]}
  Windoku: {kind: different, form: windows, as: [{rule: windoku, where: latin, boxes: true}]}
  Diagonal:
    {kind: different, form: long diagonal,
     as: [{rule: diagonal, where: latin, choice: main_diagonals, choices: {"-1": down, "1": up}, both: both}]}
  Thermo: {kind: thermo, as: [{rule: thermo, key: thermometers}]}
  Palindrome: {kind: palindrome, as: [{rule: palindrome, key: palindromes}]}
  Renban: {kind: renban, as: [{rule: renban, key: renban_lines}]}
  Between: {kind: between, as: [{rule: between, key: between_lines}]}
  EqualSum: {kind: equal-sums, form: segments, as: [{rule: equal-sums, key: equal_sum_lines, once: true}]}
  RegionSumLine: {kind: equal-sums, form: by regions, as: [{rule: region-sum, key: region_sum_lines, where: latin}]}
  Entropic: {kind: entropic, least: [1], digits: 9, as: [{rule: entropic, key: entropic_lines, where: counting}]}
  Zipper: {kind: zipper, as: [{rule: zipper, key: zipper_lines}]}
  Arrow: {kind: arrow, as: [{rule: arrow, key: arrows}]}
  PillArrow: {kind: pill, form: pill, as: [{rule: arrow, key: pills}]}
  DoubleArrow: {kind: double-arrow, as: [{rule: double-arrow, key: double_arrows}]}
  Whisper: {kind: whisper, usual: "5", as: [{rule: whispers, key: whisper_lines, setting: [whisper_gap, 1, 2]}]}
  Modular: {kind: modular, as: [{rule: modular, key: modular_lines, setting: [modulus]}]}
  Lockout: {kind: lockout, as: [{rule: lockout, key: lockout_lines, setting: [lockout_gap, 0, 2]}]}
  SumLine:
    {kind: split-sums, form: line or loop, other: split-loop,
     as: [{rule: split-sums, key: split_lines, setting: [split_sum, 1, 1], where: counting}]}
  ValueIndexing: {kind: value-index}
  Cage: {kind: cage, form: cage, other: different, as: [{rule: killer, key: cages}]}
  Sum:
    {kind: sum, form: sum, other: weighted-sum,
     as: [{rule: frame, key: frame, where: counting, boxes: true}, {rule: sum-cages, key: sum_cages}]}
  Lunchbox: {kind: lunchbox}
  RellikCage: {kind: rellik}
  EqualityCage: {kind: equality}
  ContainAtLeast: {kind: contains, as: [{rule: outside, key: outside, where: counting, boxes: true}, {rule: zones, key: zones, where: counting}]}
  Quad: {kind: contains, form: corner, as: [{rule: quadruple, key: quadruples, where: latin}]}
  ContainExact: {kind: contains-exactly}
  LookAndSay: {kind: look-and-say, form: figures}
  SameValues: {kind: same-digits, form: sets, as: [{rule: clone, key: clones}, {rule: shaken-clones, key: shaken_clones}]}
  RegionSameValues: {kind: same-digits, form: largest houses}
  CountDistinct: {kind: count-different}
  CountingCircles: {kind: counting-circles, as: [{rule: counting-circles, key: counting_circles, once: true}]}
  Indexing:
    {kind: column-indexers, form: indexers, other: row-indexers,
     as: [{rule: indexing, key: column_indexers, other: row_indexers, where: counting}]}
  WhiteDot: {kind: consecutive, form: pairs, as: [{rule: kropki, key: white_dots}]}
  BlackDot: {kind: double, form: pairs, as: [{rule: kropki, key: black_dots}]}
  X: {kind: pair-sum, given: "10", form: pairs, as: [{rule: xv, key: x_sums}]}
  V: {kind: pair-sum, given: "5", form: pairs, as: [{rule: xv, key: v_sums}]}
  GreaterThan: {kind: greater, form: pairs, as: [{rule: greater-than, key: greater}]}
  StrictKropki: {form: unmarked, marks: {WhiteDot: not-consecutive, BlackDot: not-double}}
  StrictXV: {form: unmarked, marks: {X: not-pair-sum, V: not-pair-sum}}
  LittleKiller: {kind: sum, form: diagonal, as: [{rule: little-killer, key: little_killer, where: latin}]}
  Sandwich: {kind: lunchbox, form: side, as: [{rule: sandwich, key: sandwich, where: latin}]}
  XSum: {kind: x-sum, form: sides, as: [{rule: x-sums, key: first_sums, where: counting}]}
  Skyscraper: {kind: skyscraper, form: sides, as: [{rule: skyscraper, key: skyscrapers, where: latin}]}
  NumberedRoom: {kind: numbered-room, form: sides, as: [{rule: numbered-rooms, key: rooms, where: counting}]}
  HiddenSkyscraper: {kind: hidden-skyscraper, form: sides}
  FullRank: {kind: rank, form: ranks, other: shared-rank}
  FullRankTies: {kind: no-shared-rank, form: ties}
  ConnectedValues: {kind: connected, form: layer, other: connected-of-size}
  Regex: {kind: pattern, form: coded}
  NFA: {kind: machine, form: coded}
  Pair: {kind: table, form: coded}
  PairX: {kind: table-for-all, form: coded}
  Binary: {kind: table, form: coded, swaps: true}
  BinaryX: {kind: table-for-all, form: coded, swaps: true}
  Doppelganger: {kind: doppelganger, form: missing digits}
  ChaosConstruction: {kind: chaos, form: chaos}
  ChaosArrow: {kind: run-alike, form: arms}
  ChaosCount: {kind: count-alike, form: around}
  Or: {kind: any, form: parts}
  And: {kind: all, form: parts}
  Replicate: {kind: all, form: copies}

# A Pair lists the digits that two cells may hold, in Base64. These tables of a 9x9 grid forbid what a mark says, so on
# all pairs without a mark they say that all of its kind are given.
absences: {9X_1f9X_1f9X_F: WhiteDot, 93-fvv_f___-_H: BlackDot, _7v_-7v_-7v_-H: X}

# The solver numbers the regions of a Chaos Construction as it pleases, so only these may read their numbers.
read_regions: [AllDifferent, SameValues, CountDistinct, NFA, Pair, PairX, Binary, BinaryX, ChaosConstruction, ChaosArrow, ChaosCount]

# These shape the grid, or only steer the search.
no_rule: [Shape, NoBoxes, Jigsaw, RegionSize, Var, SearchPriority]

regions: irregular
free_grid: digit-grid
general: conditions
site: https://sigh.github.io/Interactive-Sudoku-Solver/
