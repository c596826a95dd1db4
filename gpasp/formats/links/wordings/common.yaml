# The wordings that gpasp understands: here those of any genre, and in rules/ those of each rule.
# A sentence is understood if it is a chain of them, joined by commas or `and`. A header's own sentences need no entry.
#
# A section's name lists what must be true of the puzzle: a genre or modifier first, then any others, keys that it has,
# `full_KEY` if each of those has n cells, `all_KEY` if they are all given,
# or `setting=value`. With `!`, it must be false. A section has:
#   called   other names of the rule, for headings such as "Normal X rules apply"
#   like     shared sections that hold too
#   SUBJECT  what is true of this subject. The next statement may leave the subject out, or say `it`.
#   it       more that may stand for the subject then
#   says     whole statements
# Patterns are English, with `;` between them, and words.yaml makes them plain. They have (this|that), this/that, and
# ?, * and + after a word or a bracket. CAPITALS are the macros of words.yaml, and ALL is an `all` that must be there.
# <cells> is the number of cells.
# <n> is the grid's size, <to_n> the range up to it, and a setting such as <stars> its number. <ink> is a line's colour.

general:
  any:
    says: (good|best) luck; fun (solving|it)?; enjoy (it|solve|solving)?; happy solving/puzzling;
      i? hope (enjoy|like) (it|solve)?; thanks (solving|playing|trying|testing); thank (solving|playing|trying);
      hello; hi; welcome; happy birthday; happy new year; merry christmas; (feedback|comments) welcome/appreciated;
      normal? rules apply?; instructions; note; some digits/clues already? given; (1|unique) solution; solution unique;
      not (guessing|bifurcation|trial error) (needed|required|necessary);
      difficulty (very? (easy|medium|hard)|(1|2|3|4|5) (stars|5|out 5)?);
      (answer|solution) (check|checker|checking) (enabled|included|available|works|supported);
      (answer|solution) (check|checker|checking) (either|or|only|simply|accepts|requires|expects|visit|put|shade|green|
      black|digits|loop|lines|cells|region|sides|stars|tool|mode|surface|shape|composite)+;
      (answer|solution) (key|code|string) (put|digits|marked|rows|columns|from|left|right|top|bottom|followed|comma)+;
      visit (tab|tab key) (switch|shift|alternate) between (input|entry)? modes/tools;
      (left|right)? click drag? put/mark (lines|x|shading|sides);
      ALL possible? <given>+ SHOWN; negative rule apply? <given>+ only?; <given> negative rule apply?;
      not entire possible? <optional>+ necessarily? SHOWN; neednot entire possible? <optional>+ SHOWN;
      (some|other)? <optional>+ may missing; ALL? <optional>+ neednot entire? given/marked;
      not negative rule apply? <optional>+; negative rule not apply <optional>+
shared:
  latin:
    says: put (empty? cells)? RANGE (empty? cells)?; put digit (empty? cells) RANGE?; RANGE;
      put? (RANGE|digits) once (LINE); put? (LINE) put? (RANGE|digits) once; put? LINE RANGE;
      digits not repeat same? LINE; LINE 1 digit; not repeats LINE
  gapped:
    says: put digits? (<to_digits>|from given range) (some empty? cells|once LINE)?; put digits some empty? cells;
      (digits <to_digits>?|<to_digits>) once LINE; LINE (digits <to_digits>?|<to_digits>) once; digits not repeat same? LINE;
      (some|other|remaining) cells (remain|stay)? empty; cells marked? (x|cross) (remain|stay)? empty
  crossword:
    (given|listed)? words: (visited|put)? once;
      (read|run|go|written)? (across or? down|from? left right or? from? top bottom|rightwards or? downwards)
    says: put (given|listed)? words (from? list)? once?; other words not; not other words
  loop:
    LOOP: not (touch itself? or?)? (itself? (cross|branch off?|overlap) itself? or?)+ (touch itself?)?;
      not visit cell (twice|more than once); closed
    says: put ONELOOP
  cell loop:
    LOOP: (visit|connect) centres adjacent? cells; (moves|travels|runs|goes) orthogonal (between cell centres)?
    says: put lines (through|between) (centres)? adjacent cells ONELOOP;
      put ONELOOP through centres? some? adjacent? cells;
      put ONELOOP orthogonal lines/segments
  shading:
    says: shade some empty/white? cells black?
  joined shading:
    SHADED: CONNECTED
  joined rest:
    UNSHADED: CONNECTED
    says: remaining UNSHADED CONNECTED
  lone shading:
    SHADED: not adjacent ONEANOTHER
  no shaded square:
    SHADED: not (cover)? SQUARE
    says: SQUARE not (entirely|completely|fully|wholly|entire)? (shaded black?|black); not SQUARE SHADED;
      not shaded/black SQUARE;
      not SQUARE (entirely|completely|fully) shaded/black
  no plain square:
    UNSHADED: not (cover)? SQUARE
    says: (not SQUARE|SQUARE not) WHOLLY (shaded/black or WHOLLY?)? unshaded/white; not SQUARE (SHADED or)? UNSHADED;
      (not SQUARE|SQUARE not) WHOLLY? (same|1) colour
  whole regions:
    says: shade some bold? regions; given? divided regions; cells same? region (same|1) colour;
      bold? region either? WHOLLY shaded/black or WHOLLY? unshaded/white
  counted regions:
    CLUE region?: COUNTS SHADED (it|bold? region)
    says: given? divided regions; regions not CLUE may many SHADED
  one block each:
    SHADED: from? different regions not adjacent; not adjacent ONEANOTHER across (bold|region)+ borders
    says: shade 1? (orthogonal? connected group cells?|group orthogonal? connected cells) ALL bold? region;
      ALL bold? region 1 (orthogonal? connected group|group orthogonal? connected) SHADED;
      SHADED (ALL|same) region orthogonal? connected; region atleast 1 SHADED
  shading from the border:
    SHADED: orthogonal? connected (through other SHADED)? side/outside
    says: shaded/black region/group orthogonal? connected side/outside
  clear clues:
    (CLUE cells?|cells CLUE): (remain|stay)? unshaded; not shaded/black
    says: not shade (cell CLUE|CLUE cells?)
  any number:
    questionmark: (may replaced)? unknown? digit
  sight:
    CLUE: COUNTS? UNSHADED may? seen (from (it|cell|clue))? (straight line)? (orthogonal|LINE) including
      (itself|own cell|cell itself|clue itself)
    says: SHADED (block|obstruct) view/vision/sight
  regions:
    says: divide (dotted? lines)? (several|some)? orthogonal? connected? regions (cells|called polyominoes)?;
      put lines over dotted lines divide several? regions
  border counts:
    CLUE cell?: COUNTS (4? sides (cell|it) (region borders|borders region?)|(cell 4? sides|4? sides) region? borders|
      region? borders around (cell|it)) (including outer? (border|frame))?
    says: outer? (border|frame) counts (region? border|too)
  pieces:
    shapes/pieces: TURNED
    says: not shapes/ships not bank/fleet
  buildings:
    OUTER: COUNTS BUILDINGS may? seen (LINE|from (direction|side|there|clue|position|point) (direction view)?|looking)*;
      COUNTS seen BUILDINGS (LINE|from (direction|side|there|clue) (direction view)?)*
    says: D (BUILDINGS heights?|heights BUILDINGS) digit?;
      where? greater BUILDINGS (hide|block|obscure) (view)? less (BUILDINGS|ones) (behind (it|them))?;
      less BUILDINGS (hidden|blocked|obscured) behind? greater (BUILDINGS|ones)
  full regions:
    says: put digit empty? cell; bold? region 1 digit;
      (put? bold? region)? digits? (1-n|between 1 and n) where n (length|many cells) region
  marks of runs:
    says: questionmark 1? (unknown sum|run/group unknown? length/sum);
      LINE not CLUE may (anything|many (SHADED|sums))

# What marks are called where a text says whether all are given, with their keys. An empty list means all marks.
nouns:
  (marks|symbols|signs|clues)?: []
  kropki? dots|kropki|black white kropki? dots|white black kropki? dots: [white_dots, black_dots, bars, sum_dots]
  white kropki? dots/circles: [white_dots, white_circles]
  black kropki? dots/circles: [black_dots, black_circles]
  circles: [white_dots, black_dots, white_circles, black_circles, touches]
  x clues/marks?: [x_sums]
  v clues/marks?: [v_sums]
  bars|consecutive pairs: [bars, diagonal_bars]
  battenburgs patterns/symbols?: [battenburgs]
  crosses: [crosses]
  pluses: [pluses]

# Regular expressions for a whole sentence as it is written. A name is one word, or up to three with capitals.
credits:
- '(?i:(puzzle |set |created |made |written |constructed |tested )?by:?|author:|setter:) (@?[\w-]+|[A-Z][\w-]*( [A-Z][\w-]*){1,2})[.!]?'
- '(?i:(many |special )?thanks to) (@?[\w-]+|[A-Z][\w-]*( [A-Z][\w-]*)?)( and [A-Z][\w-]*)? for (test[- ]?solving|testing)( it| this( puzzle)?)?[.!]?'
- '(?i:(exported|imported|converted) (from|with|by)|(made|created|set) (with|in|using)) (?i:[\w-]+\.[a-z]{2,4}|penpa\+?|f-puzzles|sudokupad|sudoku ?maker)\.?'
- '(?i:source): https?://\S+'
- '(©|\([cC]\)|Copyright) ?\d{4}( [A-Z][\w-]*){0,3}\.?'

# A variant's kinds of mark, by their keys, and the words that speak of each.
kinds:
  kropki: &colours {white dots: white|consecutive|differ, black dots: black|ratio\b|double|twice}
  delimited-kropki-sudoku: *colours
  xv: {x sums: '\bx(v|\W?s)?\b', v sums: '\bx?v\W?s?\b'}
  consecutive: {bars: '\bbars?\b'}
  sum-dots: {sum dots: '\bdots?\b'}
  diagonal-consecutive: {diagonal bars: '\bbars?\b'}
  battenburg: {battenburgs: battenb|chequer|checker}
  clock-faces-sudoku: {white circles: white, black circles: black}
  makodoku: {crosses: cross|product, pluses: plus|\bsum}
# The words for all marks of a variant.
marks: {kropki: dot|kropki|circle, delimited-kropki-sudoku: dot|kropki|circle, consecutive: dot}
