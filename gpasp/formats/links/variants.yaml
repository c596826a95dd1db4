# How people name the rules for digits, and what they draw for them. Patterns see small letters.
# `words` name the rule, `unless` the text has words that change it. `drawn` are the kinds of mark that may stand for
# it, and a rule without them leaves no mark: only a sentence that wordings/ knows adds it.
# `sets` finds a key's number in the sentences that name the rule. A text that names a rule does not name those that it
# `hides`, and may draw it with the tool that a program has for the rule that it `borrows`.
rules:
  anti-knight: {words: 'anti\W?knight|knight\W{0,2}s?\W+move.*(not|never)\b.*(same|identical|repeat)|knight\W{0,2}s?\W+move.*(differ\W*$|different)|(not|never) repeat.*knight'}
  anti-king: {words: 'anti\W?king|\bking\W{0,2}s?\W+move.*(not|never)\b.*(same|identical|repeat)|\buntouch sudoku'}
  non-consecutive: {words: 'non\W?consecutive (sudoku|rule|constraint)|^(orthogonally )?adjacent (cells|digits) (can|may|must) ?not (be|contain) consecutive', unless: '\b(dots?|bars?|lines?)\b'}
  disjoint-groups: {words: 'disjoint\W?(group|set|sudoku)'}
  diagonal: {words: 'diagonal sudoku|sudoku\W?x\b|\bx\W?sudoku|\b(main|long|marked|indicated) diagonal', unless: 'anti\W?diagonal|three different', drawn: diagonal-line}
  anti-diagonal: {words: 'anti\W?diagonal', drawn: diagonal-line}
  windoku: {words: 'windoku|hyper\W?sudoku', drawn: .*-cell}
  extra-regions: {words: 'extra\W?region|no digit repeats in a (grey|gray|shaded) (area|region)', unless: windoku, drawn: .*-cell|cage}
  clone: {words: '\bclon(e|es|ed)\b', unless: 'rotat|reflect|mirror|shaken', drawn: .*-cell|lettered-cage}
  fortress: {words: 'fortress|(grey|gray|shaded) (cell|one).*(greater|larger).*(white|unshaded)|(grey|gray) cell and a white.*(grey|gray) one.*greater', drawn: .*-cell}
  killer: {words: '(?<!little )killer|\bcage.*\b(sum|add)|\bsum.*\bcage', unless: 'product|multipl', drawn: cage}
  product-killer: {words: 'product killer|\bcage.*(product|multipl)', unless: '\bsum\b|\badd\b', drawn: cage, hides: [sum-cages]}
  thermo: {words: thermo, unless: '\bslow|(stay|remain)s? (the )?(same|equal)|(not|never|n.t) decrease|non.?decreas|or (be )?equal', drawn: thermometer}
  arrow: {words: '^(?!.*double\W?arrow).*(arrow.*(circle|pill)|(circle|pill).*arrow)|(?<!double.)arrow (sudoku|rules)', unless: 'product|multipl|average', drawn: arrow}
  odd-even: {words: 'odd\W+(and )?even|even\W+(and )?odd|circle.*\bodd|\bodd.*circle|square.*\beven|\beven.*square', drawn: grey-circle|grey-square}
  pencilmarks: {words: 'pencil\W?mark|sukaku', drawn: pencil-marks.*}
  kropki: {words: 'kropki|white (dot|circle).*(consecutive|differ)|black (dot|circle).*(ratio|double|twice)', drawn: (white|black)-dot}
  consecutive: {words: '(?<!non.)(?<!non)(?<!diagonal.)consecutive (pairs )?sudoku|\bbars?\b.*consecutive', unless: kropki, drawn: white-dot|bars.*}
  xv: {words: '\bx\W?v\b|\bx\b.*\b10\b|\bv\b.*\b5\b', unless: '\b15\b', drawn: letter-between-cells}
  greater-than: {words: 'inequalit|greater\W?than (sudoku|sign|symbol)', drawn: inequality-symbol}
  quadruple: {words: '\bquad(ruple)?s?\b(?!.(max|sum))|circle.*(four|4) (surrounding )?cells', unless: 'exclusion|\bnone of|not appear', drawn: corner-circle}
  battenburg: {words: 'battenb[eu]rg', drawn: battenburg}
  palindrome: {words: 'palindrom|line.*read the same', drawn: &line '(?!diagonal|free|white).*-line'}
  renban: {words: 'renban|^(?!.*nabner).*line.*consecutive.*any order', drawn: *line}
  whispers:
    words: 'whisper|^(?!.*(nabner|lock\W?out|diamond|any 2 (digits|cells) (on|along))).*line.*differ\w* (by |of )?(at least (\d|half)|\d+ or more)'
    unless: dutch(?!.*\d)
    drawn: *line
    sets: {whisper_gap: 'at least (\d+)|(\d+) or (?:more|greater)'}
  between: {words: 'between\W?lines?|^(?!.*\b(sum|add|not)\b).*line.*between the \w+ (in|on) (the|its) circle|line between 2 circles is greater', drawn: *line}
  region-sum: {words: 'region\W?sum|(equal|same) sum.*\b(box|region)|box borders divide|borders.*line into.*same sum', drawn: *line}
  entropic: {words: 'entrop(ic|y) lines?|line.*\blow\b.*\bhigh\b', drawn: *line}
  zipper: {words: 'zipper|(equally far|equal distance|equidistant) from.*(same|equal) (sum|total)', drawn: *line}
  little-killer: {words: 'little\W?killer|outside.*sum.*diagonal|diagonal.*sum.*(outside|arrow)', drawn: diagonal-clue}
  sandwich: {words: sandwich, drawn: outside-clue}
  x-sums: {words: '\bx\W?sums?\b|sum of the first [xn]\b', drawn: outside-clue}
  skyscraper: {words: skyscraper, unless: '\bsum|product', drawn: outside-clue}
  outside: {words: outside sudoku, drawn: outside-clue}
  frame: {words: frame sudoku, drawn: outside-clue}
  numbered-rooms: {words: 'numbered\W?room', drawn: outside-clue}

  queen:
    words: 'anti\W?queen|queen (sudoku|rule|constraint)|queen\W{0,2}s?\W+move|chess queen'
    sets: {queens: '(?:\b(\d+)\W?s|\bdigit (\d+)) (?:may|can|must|are|is|do|never)'}
  touchy: {words: touchy sudoku}
  quadro: {words: quadro}
  diagonal-non-consecutive: {words: 'diagonal(ly)? non\W?consecutive'}
  slow-thermo:
    words: 'slow\W?thermo|thermo.*((or|may|can) (stay|remain)s? (the )?(same|equal)|the same or increase|(not|never|n.t) decrease(?! or)|non.?decreas|or (be )?equal)'
    unless: 'strictly|(normal|regular|standard|ordinary) thermo'
    drawn: thermometer
    borrows: thermo
  nabner: {words: 'nabner|any 2 digits (on|along).*line.*differ by at least 2', drawn: *line, borrows: palindrome}
  modular:
    words: 'modular|line.*(remainders|\bmod(ulo)? ?\d)'
    drawn: *line
    borrows: palindrome
    sets: {modulus: '\bmod(?:ulo|ulus)?\W{0,2}(\d+)|divided by (\d+)'}
  lockout:
    words: '\block\W?out|diamonds?\b.*\bdiffer'
    drawn: *line
    borrows: between
    sets: {lockout_gap: 'at least (\d+)|(\d+) or (?:more|greater)'}
  double-arrow:
    words: 'double\W?arrow|(line.*\bsum\b|\bsum\b.*line).*\bsum\b.*circles|line between 2 circles add'
    drawn: *line
    borrows: between
  split-sums:
    words: '\b(ten|10)\W?lines?\b|split\W?sums|line.*\b(divided|split|cut|broken)\b.*\b(sum|add)'
    unless: '\b(box|region|area)(e?s)?\b'
    drawn: *line
    borrows: palindrome
    sets: {split_sum: '\b(10)\W?lines?\b|(?:sum|sums|summing|add|adds|adding)(?: up)? to (\d+)'}
  creasing: {words: '\bcreasing|bulbless thermo|line.*(rise|increase).*from one end', drawn: *line, borrows: palindrome}
  sequence: {words: 'sequences? (sudoku|lines?)|arithmetic (sequence|progression)|line adds the same amount', unless: box sequence, drawn: *line, borrows: palindrome}
  alternating-stripes: {words: 'alternating stripes', drawn: *line, borrows: palindrome}
  # "Equal sum lines" is what many call region sum lines.
  equal-sums:
    words: 'equal sums sudoku|\b(each|every|all)( \w+)? lines?\b.*same (sum|total)'
    unless: '\b(box|region|area|segment|piece|middle|cent(er|re))(e?s)?\b'
    drawn: *line
    borrows: palindrome
  diagonal-consecutive: {words: '(?<!non.)diagonal(ly)? consecutive (sudoku|pairs|rules)', drawn: *line}
  sum-cages:
    words: 'sum cages sudoku|repeating killer|^(?!.*\b(no|not|never)\b).*\b(may|can) repeat (in|within|inside) (\w+ ){0,2}cages?'
    drawn: &cage (checked-)?cage
    borrows: killer
    hides: [killer]
  still-alive:
    words: '(5|five) still alive|still alive (sudoku|rules|cages)|^(?=.*\bcage)(?=.*\b(sum|total)).*\bends? (in|with) (a |the digit )?\d'
    drawn: *cage
    borrows: killer
    hides: [killer]
    sets: {alive_digit: 'ends? (?:in|with) (?:a |the digit )?(\d)\b'}
  greater-than-killer:
    words: '(greater\W?than|\bgt|inequality) killer'
    drawn: *cage
    borrows: killer
    hides: [killer, greater-than]
  zones: {words: zones sudoku, drawn: *cage}
  shaken-clones: {words: 'shaken\W?clone|areas of one size.*same digits.*any order', drawn: .*-cell|lettered-cage}
  # Coloured cells are read as column indexers, so the text must speak of no others.
  indexing:
    words: '\b1\W?5\W?9 (sudoku|rule|constraint|index)|^\W*1\W?5\W?9\W*(:|$)|column index|in which column of its row'
    unless: '(row|box) index'
    drawn: .*-cell
  counting-circles: {words: 'counting\W?circle|circle.*(how many|number of) circles', drawn: white-circle}
  odd-even-count: {words: 'odd\W+even count', drawn: white-circle}
  either-or: {words: 'either\W+or (sudoku|rules)', drawn: letter-between-cells}
  sum-dots:
    words: 'sum dots sudoku|\bdots?\b.*\b(sum|add)s?( up)? to \d'
    drawn: grey-dot
    sets: {dot_sums: '(?:sum|add)s?(?: up)? to (\d+)'}
  quad-max: {words: 'quad\W?max', drawn: corner-circle}
  exclusion: {words: 'exclusion (sudoku|rules|circles|clues)', drawn: corner-circle}
  mathrax: {words: mathrax, drawn: corner-circle}
  quad-sums: {words: 'quad\W?sums', drawn: black-dot}
  search-nine: {words: 'search\W?(nine|six|\d)', drawn: cell-arrow}
  point-to-next: {words: 'point\W+to\W+next', drawn: cell-arrow}
  eliminate: {words: 'eliminat(e|or) (sudoku|rules)', drawn: cell-arrow}
  next-to-nine: {words: 'next\W+to\W+(nine|six|\d) (sudoku|rules|clues)', drawn: outside-clue}
  minimax: {words: 'minimax|maximin', drawn: outside-clue}
  distances: {words: 'distances? sudoku', drawn: outside-clue}
  outside-234: {words: 'outside\W?234', drawn: outside-clue}
  first-seen: {words: 'first\W+seen( odd\W+even)? (sudoku|rules|clues)', drawn: outside-clue}
  descriptive-pairs: {words: descriptive pairs, drawn: outside-clue}

# The genres and families in which every mark but a given is one of these rules.
hosts: [sudoku, latin-square]
# The kinds of mark whose rule SudokuPad itself checks.
checked: {checked-cage: killer, hidden-cage: extra-regions, row-indexer: row_indexers, column-indexer: column_indexers}
# The rules that their marks nearly always stand for, so that any title which names them will do.
usual: [thermo, quadruple, xv, greater-than]
# The keys whose areas belong together by their size, whatever their shapes.
by_size: [shaken_clones]
# A sentence that names a rule to turn it off.
denial: '(not|n.t) appl|\bno (anti|non|disjoint)|\bexcept|\bunless|\beither\b.*\bor\b.*\brules?\b'
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten]
# Each colour with the angle at which its hues end, and what people call it.
colours:
  red: [15, red|pink]
  orange: [48, orange|peach|gold|brown|beige]
  yellow: [70, yellow|gold]
  green: [165, green|lime]
  blue: [255, blue|cyan|teal|turquoise]
  purple: [340, purple|pink|violet|lavender|magenta]
  grey: [0, grey|gray|shaded]
  black: [0, black]
# Words that may give a colour a meaning.
coloured: 'colou?r|shad(e|ing)|highlight|tint'
