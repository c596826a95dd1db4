# The fields of f-puzzles' JSON, with those that its common user scripts add.

# `keys` are ours: the first, with the `rule` that has it, unless the puzzle names a genre that has another.
# `form` is how an entry is laid out. `value` is the only one that it may have, and `negative` the setting that says that
# all marks of its kind are given. `numbered` is our key for a dot with another value, and how it spells that.
# `zero` says that a clue outside the grid may be 0, and `only` has the settings that the constraint takes for granted.
# Without its script, a site shows a constraint only by the drawing that an export adds: a line or cage in `ink`, with a
# `bulb` or `ends`, or a `ring`. The script removes drawings by the name that follows, which must be its own spelling.
# `told` is the colour's name, where the rules text would not tell the player which drawing is meant.
constraints:
  palindrome: {rule: palindrome, keys: [palindromes], form: lines}
  thermometer: {rule: thermo, keys: [thermometers], form: lines}
  betweenline: {rule: between, keys: [between_lines], form: lines}
  renban: {rule: renban, keys: [renban_lines], form: lines, ink: ["#C060C0", Renban]}
  whispers: {rule: whispers, keys: [whisper_lines], form: lines, ink: ["#60C060", Whispers], setting: whisper_gap}
  regionsumline: {rule: region-sum, keys: [region_sum_lines], form: lines, ink: ["#2ECBFF", Region Sum Line]}
  entropicline: {rule: entropic, keys: [entropic_lines], form: lines, ink: ["#FFCCAA", Entropic Line]}
  zipperline: {rule: zipper, keys: [zipper_lines], form: lines, ink: ["#F08080", Zipper Line]}
  nabner: {rule: nabner, keys: [nabner_lines], form: lines, ink: ["#C9C883", Nabner], told: yellow}
  modularline:
    {rule: modular, keys: [modular_lines], form: lines, ink: ["#33BBBB", Modular Line], told: teal, only: {modulus: "3"}}
  slowthermometer:
    {rule: slow-thermo, keys: [slow_thermometers], form: lines, ink: ["#6495ED", Slow Thermometer], told: blue, bulb: true}
  doublearrow:
    {rule: double-arrow, keys: [double_arrows], form: lines, ink: ["#C54B8B", Double Arrow], told: pink, ends: circle}
  # This one has a script of its own.
  lockout:
    {rule: lockout, keys: [lockout_lines], form: lines, ink: ["#006CBA", Lockout], ends: rectangle, only: {lockout_gap: half}}
  rowindexer: {rule: indexing, keys: [row_indexers], form: cells, ink: ["#7CC77C", Row Indexer], told: green}
  columnindexer: {rule: indexing, keys: [column_indexers], form: cells, ink: ["#C77C7C", Column Indexer], told: red}
  arrow: {rule: arrow, keys: [arrows, pills], form: arrow}
  killercage: {rule: killer, keys: [cages], form: cage}
  extraregion: {rule: extra-regions, keys: [extra_regions, hashtag], form: area}
  clone: {rule: clone, keys: [clones], form: clone}
  difference:
    {rule: kropki, keys: [white_dots, bars], form: pair, value: "1", negative: nonconsecutive, numbered: [pair_differences, ""]}
  ratio: {rule: kropki, keys: [black_dots], form: pair, value: "2", negative: negative ratio, numbered: [pair_ratios, "1:"]}
  xv: {rule: xv, keys: [x_sums, v_sums], form: letter, letters: [X, V], negative: negative xv}
  odd: {rule: odd-even, keys: [odd], form: cell}
  even: {rule: odd-even, keys: [even], form: cell}
  maximum: {rule: fortress, keys: [fortress], form: cell}
  minimum: {rule: greater-than, keys: [greater], form: lowest}
  quadruple: {rule: quadruple, keys: [quadruples], form: corner}
  littlekillersum: {rule: little-killer, keys: [little_killer], form: diagonal}
  sandwichsum: {rule: sandwich, keys: [sandwich], form: side, zero: true}
  xsum: {rule: x-sums, keys: [first_sums], form: side, ring: [◯, X Sum]}
  skyscraper: {rule: skyscraper, keys: [skyscrapers], form: side, ring: [▯, Skyscraper]}
  # Fields of a cell.
  givenPencilMarks: {rule: pencilmarks, keys: [candidates], form: candidates}
# Fields that are true or false. Without any dot, `nonconsecutive` is a rule of its own.
switches:
  antiknight: {rule: anti-knight}
  antiking: {rule: anti-king}
  disjointgroups: {rule: disjoint-groups}
  nonconsecutive: {rule: non-consecutive}
  diagonal-: {rule: diagonal, sets: [main_diagonals, down, both]}
  diagonal+: {rule: diagonal, sets: [main_diagonals, up, both]}
# The genre of a grid with no constraint, and the others that an export can say.
genre: &genre sudoku
genres: [*genre, latin-square]
regions: irregular
# The rule of dots with other numbers.
numbered: arithmetic-pairs
# Rules whose fixed shading an export draws as coloured cells.
shaded: [windoku]
# The rules of other forms of `keys`.
others: [hashtag, consecutive, delimited-kropki]
# The rule that allows dots between cells that share no side.
slanted: {kropki: delimited-kropki}
directions: {UR: NE, DR: SE, DL: SW, UL: NW}

no_rule: [size, grid, title, author, ruleset, source, id, solution, successMessage, disabledlogic,
  truecandidatesoptions, highlightConflicts, negative]
drawings: [line, cage, circle, rectangle, text]
# The last five are a solver's own work.
in_cell: [value, given, region, givenPencilMarks, parity, c, cArray,
  centerPencilMarks, cornerPencilMarks, candidates, highlight, highlightArray]
# For messages.
names:
  killercage: killer cage
  littlekillersum: little killer sum
  sandwichsum: sandwich sum
  betweenline: between line
  regionsumline: region sum line
  extraregion: extra region
  givenPencilMarks: given pencil marks
  slowthermometer: slow thermometer
  doublearrow: double arrow
  modularline: modular line
  lockout: lockout line
  sumdot(border): sum dot
  sumdot(intersection): sum dot on a corner
  rowindexer: row indexer
  columnindexer: column indexer
  boxindexer: box indexer
  fogofwar: fog of war
# What the `global` list of SudokuPad's own format calls some switches.
globals: {disjoint: disjointgroups, antiratio: negative ratio, antixv: negative xv}
# The styles of its cages whose cells are each a mark of this kind.
styles: {fpRowIndexer: row indexer, fpColumnIndexer: column indexer}
