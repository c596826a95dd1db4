# The wordings of sudoku and of the modifiers. ../common.yaml explains them.

sudoku:
  says: put (empty? cells)? RANGE (empty? cells)?; put digit empty? cells RANGE?; RANGE;
    put? (RANGE|digits) once HOUSES; put? RANGE once? HOUSES once?; put? HOUSES put? (RANGE once?|digits once);
    digits not repeat same? HOUSES; not repeats HOUSES; HOUSES (1 digit|not repeated digits); <size> <base>
irregular:
  called: jigsaw
  says: <size>? irregular/irregularly shaped? BOX; BOX irregular/irregularly shaped?
latin-square: {like: [latin]}

anti-knight:
  called: knight move
  PAIR KNIGHT: NOTSAME
  says: same digits not KNIGHT; digits not repeat cells? KNIGHT; digit not see itself KNIGHT
anti-king:
  called: king move|untouch
  PAIR KING: NOTSAME
  says: same digits not KING; digits not repeat cells? KING; same digits (NOTOUCH|not touch ONEANOTHER diagonal);
    diagonally touching/adjacent D NOTSAME
non-consecutive:
  (adjacent D|D adjacent cells?): not CONSECUTIVE
  says: consecutive digits not adjacent ONEANOTHER
disjoint-groups:
  called: disjoint groups/sets?
  D same relative? position/place relative? (different|normal)? BOX: NOTSAME
  says: digits not (repeat)? same relative? position/place (different|2|multiple) BOX;
    digits not repeat same relative? position/place BOX
diagonal:
  D (marked|given|blue) MAIN: NOREPEAT
  says: digits not repeat (marked|given|blue) MAIN; (marked|given|blue) MAIN (RANGE once?|digits once|not repeated
    digits)
diagonal main_diagonals=both:
  called: sudoku x|x sudoku
  D (both|2)? (main|long) diagonals: NOREPEAT
  says: digits not repeat (both|2|either|main|long) MAIN; (both|2|main|long) 2? MAIN (RANGE once?|digits once)
    (well|too)?
diagonal !main_diagonals=up:
  says: digits not repeat marked? negative main? diagonal
diagonal !main_diagonals=down:
  says: digits not repeat marked? positive main? diagonal
anti-diagonal:
  (both|2)? MAIN: only? 3 different digits
windoku:
  called: hyper
  4? (grey|shaded) <box>? (regions|boxes|windows): RANGE once?; digits once
  says: digits not repeat 4? (grey|shaded) <box>? (regions|boxes|windows)
extra-regions:
  D (grey|shaded|extra) regions: NOREPEAT
  says: digits not repeat (grey|shaded|extra) regions
extra-regions full_extra_regions:
  (grey|shaded|extra) regions: RANGE once?; digits once
hashtag:
  4? (marked|slanted|grey)? lines: RANGE once?; digits once
clone:
  2? (grey|shaded|blue|coloured)? (regions|cages) same shape/letter: clones; same digits same positions/places
  says: 2 (grey|shaded|blue|coloured) regions (clones|same digits same positions/places)
fortress:
  called: maximum|max
  D? (grey|shaded) cells digits?: greater than (adjacent (white|unshaded) D|D adjacent (white|unshaded) cells)
  D? (grey|shaded)? cells arrows (pointing|facing) outward/outwards: digits? greater than adjacent D
odd-even:
  called: odd|even|odd, even
  says: D? opaque? (grey|shaded) circles odd digits?; D? opaque? grey squares even digits?;
    odd digits BY (grey|shaded) circles; even digits BY grey squares
pencilmarks:
  called: pencil marks|sukaku
  says: cells (small digits|pencil marks|candidates) only? 1 (them|digits|candidates)

killer:
  called: killer cages|cage
  D CAGE: sum TOTAL; NOREPEAT CAGE?; not repeat (it|them|there)
  says: CAGE D? sum TOTAL; digits not repeat same? CAGE; sum D CAGE (TOTAL|given CORNER cage?);
    CLUE (CORNER)? CAGE? (CORNER) CAGE? sum D CAGE; CLUE CORNER? CAGE sum D CAGE?;
    CAGE not repeated digits
product-killer:
  D CAGE: multiply TOTAL
  says: product D CAGE TOTAL; CLUE CORNER? CAGE product D CAGE?
product-killer !killer:
  says: digits may repeat CAGE IFALLOWED?
thermo:
  D thermo: increase (starting? from round? bulb end? (tip|other? flat? end)?)?; increasing order from bulb (tip|end)?
  says: thermo digits? increase from round? bulb end? (tip|end)?; digits increase (thermo shapes?)? from round? bulb
    end? (tip|flat? end)?;
    digits increase thermo
arrow:
  D arrows: sum (digit (connected|attached)? arrow? (circle|circled cell)|circled digit|circle); REPEATS
  says: digits may repeat arrows IFALLOWED?; sum D arrows (digit (connected|attached)? arrow? circle cell?|circled
    digit);
    (circled digit|digit circle cell?) sum D (connected|attached)? arrows
arrow pills:
  D arrows: sum (2 digit)? digit (connected|attached)? arrow? (circle or?)? pill
  says: pills (2 digit digit)? read from? left right (or from? top bottom|or downwards)?

kropki: &dots
  called: kropki dots/pairs
  says: PAIR BY WHITEDOT (between them)? CONSECUTIVE; WHITEDOT (between PAIR)? BY (PAIR|they)? CONSECUTIVE;
    white CONSECUTIVE; PAIR BY BLACKDOT (between them)? DOUBLE; BLACKDOT (between PAIR)? BY (PAIR|they)? DOUBLE
    (between? connected? PAIR)?; black DOUBLE; PAIR BY BLACKDOT ratio? (1:2|2:1) ratio? 1 double/twice other;
    (dot|circle) between 1 2 may either (colour|white or black|black or white); 1 2 may BY either (dot|colour)
kropki !black_dots:
  says: PAIR BY dot CONSECUTIVE; dot BY PAIR? CONSECUTIVE
kropki all_white_dots all_black_dots:
  PAIR not BY dot (between them)?: not CONSECUTIVE (or|not) DOUBLE; not DOUBLE (or|not) CONSECUTIVE
kropki all_white_dots:
  says: if differ between PAIR same? 1 they BY WHITEDOT
  PAIR not BY WHITEDOT (between them)?: not CONSECUTIVE
kropki all_black_dots:
  PAIR not BY BLACKDOT (between them)?: not DOUBLE
delimited-kropki: *dots
consecutive:
  called: consecutive pairs
  says: PAIR BY (bar|white? dot) (between them)? CONSECUTIVE; (bar|white? dot) (between PAIR)? BY (PAIR|they)?
    CONSECUTIVE
consecutive all_bars:
  PAIR not BY (bar|white? dot) (between them)?: not CONSECUTIVE
xv all_x_sums all_v_sums:
  PAIR not BY (x or v|v or x) (between them)?: not sum (5 or 10|10 or 5)
xv:
  called: x|v|x, v
  says: PAIR BY x (between them)? sum 10; PAIR? BY v (between them)? sum 5; x (between PAIR)? BY (PAIR|they)? sum 10;
    v (between PAIR)? BY (PAIR|they)? sum 5
greater-than minimum:
  called: minimum|min
  D? (grey|shaded)? cells arrows (pointing|facing) inward/inwards: digits? less than adjacent D
greater-than:
  called: inequality signs/symbols?
  (inequality|greater than) signs/symbols (between PAIR)?: points? (towards|toward)? less (2 digits|digit);
    opens? (towards|toward) greater digit; 1? (less greater|greater less|less|greater) digit;
    (satisfied|obeyed|respected)
quadruple:
  called: quads|quadruples
  digits white? circle: (atleast once)? (4? (cells around|around cells|around 4 cells) (circle|it)?|4 cells touching
    (circle|it))
    (atleast once)?
battenburg:
  says: (battenburg|checkerboard|chequered) symbol/mark? SQUARE? odd even digits (checkerboard|chessboard) pattern?
makodoku:
  says: cross (between PAIR)? product less than 10; plus (between PAIR)? sum less than 10
clock-faces:
  says: 4? digits around white circle increase clockwise;
    4? digits around black circle increase (anticlockwise|counterclockwise|anti clockwise|counter clockwise)
one-touch:
  says: digit touch (itself|same digit) diagonal once; grey? circles mark (where)? same digits touch diagonal?
box-sequences:
  says: D BY thin? line consecutive digits?
tic-tac-toe:
  says: BOX finished? tic tac toe game odd (against|versus)? even digits?

palindrome:
  it: D? lines
  (D? (given|marked)? bold? <ink> lines|D? palindromes lines?): palindromes (lines|sequence)?; LINEREPEATS;
    (sequences? digits)? read same way? (forwards backwards|backwards forwards|from? (both|either) ends/directions)
renban:
  it: D? lines
  D? (<ink> renban?|renban) lines: renban lines?; RUN; consecutive; RUN? may? ANYORDER; NOREPEAT digits?;
    RUN ANYORDER not repeats; RUN not repeats ANYORDER?
whispers:
  called: whispers lines
  it: PAIR lines?|lines PAIR
  (PAIR BY? (<ink> whispers?|german? whispers) lines|(<ink>|german? whispers) lines PAIR): GAP
  says: <ink> lines whispers lines?
whispers gap=5:
  called: german whispers lines?
  says: <ink> lines german whispers lines?
whispers gap=4 n=9:
  called: dutch whispers lines?
  says: <ink> lines dutch whispers lines?
between:
  called: between lines
  it: D? lines
  D (<ink> between?|between) lines (connecting|between 2? circles)?: digit? between digits digits? 2? circles (ends?
    lines?)?
    (not inclusive|exclusive)?; LINEREPEATS
region-sum:
  called: region sum lines|equal sum lines
  it: D? lines|lines D
  (D (<ink>|region sum) lines|(<ink>|region sum) lines D?): same sum BOX (it|line) visits; region sum lines; LINEREPEATS
  says: box/region borders divide (<ink>|region sum) lines segments (same sum|sum same);
    sum D <ink> line BOX? same BOX (it|line) visits
entropic: {called: entropic/entropy lines}
entropic n=9:
  it: D? lines
  D? (<ink> entropic?|entropic) lines: entropic/entropy lines?; LINEREPEATS
  (set|group|run)? 3 (sequential|consecutive|adjacent|successive) D (<ink> entropic?|entropic) lines: THIRDS;
    LINEREPEATS
  says: digits may repeat entropic lines IFALLOWED?
zipper:
  called: zipper lines
  says: <ink> lines zipper lines?; (<ink>|zipper) lines? PAIR same (distance|far) from centre line? sum (digit
    centre|centre digit) cell? line?;
    PAIR same (distance|far) from centre (<ink> zipper?|zipper) line sum (digit centre|centre digit) cell? line?
parity:
  called: parity lines
  D dashed? lines: same parity; either? ALL odd or even

little-killer:
  called: little killer sums/clues
  (OUTER arrows?|CLUE arrows outside|arrows outside|little killer clues): sum D (marked|pointed|given)? diagonals
    (arrow|(it|they|arrow) points towards?)?
  says: D (marked|pointed) diagonal sum (CLUE|sum) (outside|adjacent? arrow);
    D diagonals arrows outside sum CLUE arrow?;
    arrows sum D diagonal (it|they) points towards?
little-killer !diagonal !anti-diagonal:
  says: digits may repeat (marked|pointed)? diagonals IFALLOWED?; D diagonal sum (CLUE|sum) (outside|adjacent? arrow)
sandwich:
  called: sandwich sums/clues
  (OUTER|sandwich clues): sum D sandwiched? between (digits? 1 <n>|1 digit <n>) LINE?
x-sums:
  called: x sums clues?
  (OUTER|x sums clues?): x sums clues?; sum first (x|n) D (LINE|seen|from (side|direction|clue))* where (x|n)
    (first digit (LINE|seen|from? (side|direction))*|digit (closest|adjacent) clue)
skyscraper: {like: [buildings]}
outside:
  OUTER: closest BOX LINE?
outside box=3x3:
  OUTER: first 3 cells (LINE|from (side|direction))* ANYORDER?
frame:
  OUTER: sum D closest BOX LINE?
frame box=3x3:
  OUTER: sum first 3 D (LINE|from (side|direction))*
numbered-rooms:
  OUTER: digit? (xth|nth) (cell|position) (LINE|from (side|direction))* where (x|n) (first digit|digit first cell)

queen: {called: anti queen|queen move}
queen !queens:
  says: greatest digit chess queen; it not twice 1 diagonal length?
  (digit? <n>|<n> digits): not QUEEN; not (repeat|twice) same? 1? diagonal; not see ONEANOTHER diagonal
queen queens:
  (digit? <queens>|<queens> digits): not QUEEN; not (repeat|twice) same? 1? diagonal; not see ONEANOTHER diagonal
touchy:
  D: (adjacent|touch orthogonal) atleast 1 (consecutive digit|digit consecutive it?|whose digit 1 more or 1 less than own)
  cell: adjacent atleast 1 (consecutive digit|whose digit 1 more or 1 less than own)
quadro:
  says: SQUARE (atleast? 1)? odd (atleast? 1)? even digits; cell SQUARE odd even digit;
    SQUARE not (only|entire) odd digits? or (only|entire) even digits
diagonal-non-consecutive:
  called: diagonally non consecutive
  (diagonally touching/adjacent D|D touch diagonal|D share only corner): not CONSECUTIVE

slow-thermo:
  called: slow thermos
  D slow thermo: SLOW
  says: slow thermo digits? SLOW; digits SLOW slow thermo FROMBULB?; digits may repeat slow thermo IFALLOWED?
slow-thermo !thermo:
  D slow? thermo: SLOW; REPEATS
  says: thermo digits? SLOW; digits SLOW thermo FROMBULB?; thermo slow
nabner:
  called: nabner lines
  it: D? lines
  D? (<ink> nabner?|nabner) lines: nabner lines?; NOREPEAT digits?; not (repeat or|same or)? consecutive digits? ANYWHERE;
    not consecutive or (repeat|same) digits? ANYWHERE
  says: (2|pairs)? D (<ink> nabner?|nabner) lines (regardless position line?|however far apart)? not (consecutive or
    (same|repeat)|(same|repeat) or consecutive) ANYWHERE;
    ALL 2 D (<ink> nabner?|nabner) lines (however far apart)? differ (atleast 2|2 ormore) ANYWHERE
modular:
  called: modular lines
  says: <ink> lines modular lines?
modular modulus=3:
  it: D? lines
  (set|group|run)? 3 (sequential|consecutive|adjacent|successive) D (<ink> modular?|modular) lines: LINEREPEATS;
    (leave)? different remainders (when divided 3|mod/modulo 3); different mod/modulo 3
  says: digits may repeat modular lines IFALLOWED?
modular modulus=3 n=9:
  (set|group|run)? 3 (sequential|consecutive|adjacent|successive) D (<ink> modular?|modular) lines: RESIDUES
lockout:
  called: lockout lines
  it: D? lines
  D (<ink> lockout?|lockout) lines (connecting|between 2? diamonds)?: not between or same? DIAMONDS;
    not same or between DIAMONDS; outside range DIAMONDS; LINEREPEATS
  says: <ink> lines lockout lines?
lockout lockout_gap:
  DIAMONDS: differ (atleast <lockout_gap>|<lockout_gap> ormore)
lockout !lockout_gap n=9:
  DIAMONDS: differ (atleast 4|4 ormore)
double-arrow:
  called: double arrows
  says: <ink> lines double arrows;
    sum D (<ink> lines|double arrows lines?) (connecting|between 2? circles)? same? sum ENDS;
    D (<ink> lines|double arrows lines?) (connecting|between 2? circles)? (same sum|sum same? sum?) ENDS;
    digits may repeat double arrows IFALLOWED?
split-sums: {called: split sum lines}
split-sums split_sum=10:
  called: 10 lines
  says: <ink> lines 10 lines
split-sums split_sum:
  it: D? lines|digits
  D? (<ink>|10) lines: may? (divided|cut|broken)? (1 ormore)? (not overlapping)? connected? PIECES
    (connected|adjacent|sequential)? D? sum <split_sum>; may repeat (lines|PIECES|sums|even|or)* IFALLOWED?
creasing:
  called: creasing lines
  D (<ink>|creasing) lines: increase or decrease (from 1 end other end?)?; increase from 1 end other end?
sequence:
  called: sequence lines|sequences
  D (<ink>|sequence) lines: arithmetic (sequence|progression) different digits
alternating-stripes: {}
rossini: {}
equal-sums:
  says: ALL <ink> lines same sum; digits ALL <ink> lines sum same sum
diagonal-consecutive: {called: diagonally consecutive|diagonal consecutive pairs}
sum-cages: {called: repeating killer}
sum-cages !killer:
  D CAGE: sum TOTAL; may repeat CAGE? IFALLOWED?
  says: CAGE D? sum TOTAL; sum D CAGE (TOTAL|given CORNER cage?); CLUE CORNER? CAGE sum D CAGE?;
    digits may repeat CAGE IFALLOWED?
still-alive alive_digit=5: {called: number 5 still alive}
still-alive !killer:
  says: sum D? CAGE ends digit? <alive_digit>; CAGE sum ends digit? <alive_digit>; digits not repeat same? CAGE
greater-than-killer: {called: gt killer|inequality killer}
greater-than-killer !killer:
  D CAGE: sum TOTAL; NOREPEAT CAGE?
  says: digits not repeat same? CAGE
zones: {}
shaken-clones: {}
indexing:
  called: indexers
indexing column_indexers !row_indexers:
  called: 159|159 indexing|column indexing/indexers
indexing row_indexers !column_indexers:
  called: row indexing/indexers
# Any other circle might count too.
counting-circles !arrows !pills !between_lines !double_arrows !odd !parity_circles:
  (D circles|circled digits): COUNTS circles (same? digit|digit itself) (including itself)?;
    COUNTS times digit circles
odd-even-count: {}
arithmetic-pairs:
  called: math pairs|differences|ratios
  says: PAIR BY WHITEDOT differ (given|marked)? digit (dot|circle)?; PAIR BY BLACKDOT (given|marked) ratio;
    digit WHITEDOT differ between PAIR; digit BLACKDOT ratio between? PAIR
either-or: {}
sum-dots dot_sums:
  says: PAIR BY grey? dot (between them)? sum <dot_sums>
sum-dots: {}
quad-max: {}
exclusion: {}
mathrax:
  says: CLUE circle result given? operation applied? (both|2) (diagonal pairs digits?|pairs diagonal opposite digits/cells);
    (circle? e|e circle) 4 (around|adjacent)? digits (around it)? even;
    (circle? o|o circle) 4 (around|adjacent)? digits (around it)? odd
quad-sums: {}
search-nine n=9: {}
search-nine n=6: {called: search 6}
point-to-next: {}
eliminate: {}
next-to-nine n=9: {}
next-to-nine n=6: {called: next to 6}
minimax: {}
distances: {}
outside-234: {}
first-seen: {called: first seen odd even}
descriptive-pairs: {}

cipher:
  says: digits/clues replaced letters; letters replace? digits; same letters same digits;
    different letters different digits
liar liars=1:
  says: 1 clue (false|wrong|lying|incorrect)
off-by-one:
  called: knapp daneben
  CLUE: (off|wrong) 1; either? 1 (greater|more) or 1? less than (true|correct|actual) digit
