# The wordings of the commonest genres other than sudoku. ../common.yaml explains them.

# Loops and paths.
slitherlink:
  like: [loop]
  LOOP: not touch itself
  CLUE cell?: COUNTS 4? (sides|segments|lines) (around? cell|around it)? (visited? loop|loop visits);
    COUNTS loop sides/segments around (cell|it)
  says: put ONELOOP (cell? sides cells?|dotted? lines|connecting adjacent? dots); put lines sides some cells ONELOOP;
    connect (some pairs)? adjacent? dots orthogonal? ONELOOP;
    put ONELOOP only? orthogonal segments between dots
slitherlink-diagonal:
  like: [loop]
  CLUE cell?: COUNTS sides diagonals cell (visited? loop|loop visits)
  says: put ONELOOP sides diagonals cells
masyu:
  like: [loop, cell loop]
  LOOP: visits ALL (circles|pearls|circled cells); STRAIGHT cells? white circles/pearls turn atleast 1 (2|adjacent)*
    cells NEXT?;
    turn cells? black circles/pearls STRAIGHT (both|2|adjacent)* cells NEXT?
  says: white circles/pearls (loop|it) STRAIGHT turn atleast 1 (2|adjacent)* cells NEXT?;
    black circles/pearls (loop|it) turn STRAIGHT (both|2|adjacent)* cells NEXT?;
    put ONELOOP (through centres? some? cells)? visits/through ALL circles
simple-loop:
  like: [loop, cell loop]
  LOOP: visits ALL (UNSHADED|empty cells) once?; not visit SHADED
  says: put ONELOOP visits/through ALL (UNSHADED|empty cells) once?
double-back:
  like: [loop, cell loop]
  LOOP: visits ALL (UNSHADED|empty cells) once?; not visit (SHADED|grey cells);
    (visits|enters exits/leaves) bold? region twice
  says: bold? region visited twice
country-road !optional_regions=true:
  like: [loop, cell loop]
  LOOP: (visits|enters exits/leaves) bold? region once
  CLUE region?: COUNTS cells region? (visited loop|loop visits) region?
  says: bold? region visited once; PAIR (separated bold? border|different regions) not both (unused|unvisited) loop?
balance-loop:
  like: [loop, cell loop]
  LOOP: visits ALL circles
  CLUE circle?: sum lengths? 2? SEGMENTS lengths?
  says: 2? SEGMENTS (coming out|extending from|from) (white circle same lengths|black circle different lengths)
castle-wall:
  like: [loop, cell loop]
  LOOP: not visit (clue cells|cells clues|bold cells|bold borders)
  CLUE arrow?: count? (many|sum length) loop? line? segments (direction arrow?|arrow direction)
  says: white clue? cells inside the loop; black clue? cells outside loop; lines not visit bold borders
yajilin:
  like: [loop, cell loop, shading, lone shading]
  LOOP: visits ALL (remaining|other) empty/white? cells
  CLUE arrow? (such cells)?: COUNTS SHADED (given? direction arrow?|arrow direction|arrow points)
  says: (grey cells|cells CLUE (or questionmark)?|clue cells) not shaded not loop;
    put ONELOOP visits/through ALL remaining empty/white? cells
numberlink:
  paths/lines: not (itself? (cross|branch|overlap) (itself|other)? or?)+; not (share|occupy|visit) same cell;
    not share cells
  says: connect pairs? same digits/letters (path|line)?; put paths/lines (visit cells)? connect pairs? same
    digits/letters;
    2 paths/lines not (share|occupy|visit) same cell
numberlink fill=true:
  says: ALL cells visited (path|line)? (connecting 2 digits/letters)?
numberlink !fill=true:
  says: not entire cells visited; cells may (remain|stay)? (empty|unused)
hashi:
  bridges: orthogonal lines? (between 2 islands)?; not cross (other bridges?)? (or? islands)?; not turn
  CLUE island?: COUNTS bridges (connected|attached|ending)? island/it
  says: connect islands orthogonal? bridges; put bridges connect islands (1 network)?; islands CONNECTED;
    may? atmost 2 bridges (between|connect) (pair|2) islands; pair islands may? connected atmost 2 bridges
snake !snake-diagonal:
  snake: not touch itself not? even diagonal; 1 cell wide
  OUTER: COUNTS (snake cells|cells snake|SHADED|cells occupied snake) LINE; COUNTS cells LINE (shaded|occupied? snake)
  says: (put|shade some cells) (1 cell wide)? snake; head tail (given|marked circles)
snake-diagonal:
  OUTER: COUNTS (snake cells|cells snake|SHADED) LINE
  says: snake may (move|go|travel) diagonal; head tail (given|marked circles)

# Shading.
nurikabe:
  like: [shading, joined shading, no shaded square, clear clues]
  (islands|white/unshaded? regions): 1 CLUE; not adjacent ONEANOTHER
  CLUE: (length|region|many cells) (island|region) it?
  says: shade some empty? cells black? (regions|islands) UNSHADED;
    divided white regions (1 CLUE (same (length|region) cells? digit)?)?;
    2? (islands|white regions) may only touch diagonal
tapa:
  like: [shading, joined shading, no shaded square, clear clues]
  CLUE cell?: lengths (RUNS consecutive/connected? SHADED|consecutive/connected? shaded/black cell? RUNS)
    (ring? (up 8|8)? (cells around|around cells|around 8 cells|cells touching) (clue|cell|it)?|around (clue|cell|it));
    given? ANYORDER
  says: shade some empty? cells black? 1 connected wall/region;
    if more than 1 digit cell atleast 1 (white|unshaded)+ cell between shaded/black cell? RUNS;
    RUNS separated atleast 1 UNSHADED; questionmark (may replaced)? (positive|not 0) digit
cave:
  like: [shading, joined rest, shading from the border, clear clues, sight, any number]
  says: shade some empty? cells cave
kurodoko: {like: [shading, lone shading, joined rest, clear clues, sight, any number]}
heyawake:
  like: [shading, lone shading, joined rest]
  CLUE region?: COUNTS SHADED region
  says: given? divided regions; (not (straight|orthogonal) line/run UNSHADED|(straight|orthogonal) line/run UNSHADED
    not) (cross|visit)
    (2 ormore?|more than 1) (region|bold)? borders
hitori:
  like: [shading, lone shading, joined rest]
  says: unshaded? digits not repeat unshaded? LINE; LINE not 2 UNSHADED same digits
coral:
  like: [shading, joined shading, no shaded square, marks of runs]
  OUTER: lengths RUNS consecutive/connected? SHADED LINE? ANYORDER
  says: UNSHADED orthogonal? connected (through other UNSHADED)? side/outside;
    shade some cells (coral|according digits/clues)
nonogram:
  like: [shading, marks of runs]
  OUTER: lengths RUNS consecutive/connected? SHADED LINE? INORDER
  says: RUNS separated atleast 1 UNSHADED; shade some cells according digits/clues
lits:
  like: [joined shading, no shaded square]
  tetrominoes: CONNECTED; not SQUARE
  says: (shade|put) (1? tetromino (block 4 cells)?|4 connected cells) bold? region; not SQUARE occupied tetrominoes;
    2? (same tetrominoes|tetrominoes same shape) not adjacent; CONGRUENT
yin-yang:
  circles same colour: CONNECTED
  says: put (black or white|white or black) circle empty? cell; (black|white) circles CONNECTED; some circles given;
    SQUARE not circles? (same|1) colour; not SQUARE (circles? (same|1) colour|black or white circles)
shakashaka:
  (white|unshaded) regions: (rectangles|rectangular shape?)
  CLUE cell?: COUNTS (triangles adjacent (cells|cell|it|clue)|(up 4|4)? cells adjacent clue/it triangles)
  says: (shade|put) (right|black)* triangles some empty/white cells (occupies/fills half cell it?)?;
    rectangles may upright or rotated 45 (degrees|° angle|°)
ayeheya:
  like: [shading, lone shading, joined rest, counted regions]
  (SHADED|shading) region: (180 (degree|°)? rotational|point) (symmetry|symmetric)
    ((about|around) region? centre)?
  says: normal? heyawake rules apply;
    (not (straight|orthogonal) line/run UNSHADED|(straight|orthogonal) line/run UNSHADED not) (cross|visit)
    (2 ormore?|more than 1) (region|bold)? borders
nurimaze:
  like: [shading, whole regions, joined rest, no shaded square, no plain square]
  UNSHADED: not (closed? loops)
  (1|only)? (path|route|way) (from s g|between s g) (through UNSHADED)?: visits ALL circles; (not visit|avoids) triangles
  says: not loops UNSHADED; cells (symbols|s g circles or? triangles) (not shaded|(remain|stay)? unshaded)
shimaguni:
  like: [shading, counted regions, one block each]
  says: 2? adjacent regions (not same|different) many SHADED; islands adjacent regions (not same|different) length
norinori:
  like: [shading]
  SHADED: adjacent 1 other? SHADED
  2? dominoes: not adjacent ONEANOTHER; may cross (region|bold)? borders; may touch ONEANOTHER diagonal
  says: shade 2 cells bold? region; bold? region 2 SHADED; shade some dominoes cells?; SHADED (dominoes|part domino)
aqre:
  like: [shading, joined shading, counted regions]
  says: not (orthogonal|straight)? (run|line)? (4 ormore?|more than 3) consecutive shaded/black cells? or UNSHADED
    (orthogonal|LINE)? anywhere?;
    not (orthogonal|straight) run/line (4 ormore?|more than 3) shaded/black cells? or UNSHADED;
    atmost 3 consecutive shaded/black cells? or UNSHADED LINE
stostone:
  like: [shading, counted regions, one block each]
  says: (if|when) (stones|shaded/black groups/regions) were? (fall|fell|drop|dropped) straight? down?
    (not changing shape)? they? would? WHOLLY? (fill|cover) (bottom|lower) half
chocona:
  like: [shading, counted regions]
  (orthogonal? connected? groups orthogonal? connected? SHADED|shaded/black groups): (rectangles (or squares)?|
    rectangular shape?); may cross (region|bold)? borders
paint-area:
  like: [shading, whole regions, joined shading, no shaded square, no plain square]
  CLUE cell?: COUNTS (SHADED adjacent (it|cell|clue)|adjacent SHADED)
aquarium:
  like: [shading]
  OUTER: COUNTS (SHADED|water cells|cells filled? water) LINE
  says: fill some cells water; bold? region (tank|aquarium);
    (if|when) cell water cells below it same region/tank/aquarium water;
    connected (body water|water cells) (1|same) (surface|level|height)+
aquarium one_level=true:
  says: water level same across (whole|entire|full)? width? region/tank/aquarium; region/tank/aquarium 1 water level
yajisan-kazusan:
  like: [shading, lone shading, joined rest]
  says: unshaded CLUE COUNTS SHADED (given? direction arrow?|arrow direction);
    (if|when) (clue cell?|cell clue) unshaded (it|CLUE) COUNTS SHADED (given? direction arrow?|arrow direction);
    shaded CLUE (may true or false|may or not true|neednot true/correct|meaningless|ignored); CLUE cells? may shaded
cross-the-streams:
  like: [shading, joined shading, no shaded square]
  OUTER: lengths RUNS consecutive/connected? SHADED LINE? INORDER
  says: RUNS separated atleast 1 UNSHADED; questionmark 1 RUNS (consecutive/connected? SHADED)? unknown length;
    (asterisk|star) (ALL|unknown) many RUNS (consecutive/connected? SHADED)? (unknown? lengths)? (including (0|none))?
kakurasu:
  like: [shading]
  says: CLUE right sum column (digits|number of) SHADED row;
    CLUE bottom/below sum row (digits|number of) SHADED column;
    CLUE right bottom sum (values|weights) SHADED LINE;
    (digits|CLUE) top left (values|weights) cells
thermometer-fill:
  like: [shading]
  thermometers: (filled|shaded) starting? from bulb (towards? tip)? (not gaps)?;
    may (empty partly/partially filled/shaded or (full|WHOLLY filled/shaded)|(remain|stay)? empty)
  OUTER: COUNTS (SHADED|filled cells) LINE

# Objects.
akari:
  LIGHTS: not (illuminate|see|shine) other LIGHTS?; illuminate (own cell|cell they)? (cells seen? straight line
    orthogonal|LINE)
    (until|unless) (blocked|obstructed) black cell
  CLUE (black cell)?: COUNTS LIGHTS (adjacent (cells|it|cell|clue)|(up 4|4) (cells around|adjacent cells) clue/it?)
  says: put LIGHTS (some empty/white? cells)?; (white|empty|not black)? cells (illuminated|lit)
star-battle:
  stars: NOTOUCH
  says: CLUE top? many stars HOUSES; put stars some empty? cells; put some cells stars; put? <stars> stars HOUSES;
    HOUSES (<stars>|given many|many) stars; put stars
battleships:
  like: [pieces]
  2? ships: NOTOUCH; may rotated (or reflected)?; put? orthogonal; visited once
  OUTER: COUNTS (ship segments/cells|cells occupied ships) LINE; COUNTS cells LINE occupied ships
  says: put (given? fleet (ships)?|ships from? fleet); some ship segments/parts (or water/sea cells (not ship
    segments)?)? may? given;
    (ship segment|segment ship) occupies 1 cell; cells marked? water not (visited|occupied)? ships;
    ships not (put|occupy)? (water cells?|cells water)
minesweeper:
  CLUE cell?: COUNTS mines (8? (around|touching) 8? cells|8? cells around (it|clue)?|orthogonal diagonal adjacent cells|
    adjacent cells including diagonal); not mine
  says: put mines (some empty? cells)?; put cells mine; put <mines> mines (empty cells)?; atmost 1 mine? per cell;
    cells CLUE not mines
tents:
  tents: NOTOUCH; (paired up?|connected|attached) (1|own)? adjacent tree
  OUTER: COUNTS tents LINE
  says: put tents (some empty? cells)?; put 1? tent adjacent tree; tree (1|own) tent adjacent it?
statue-park:
  like: [pieces]
  2? shapes/pieces: not adjacent ONEANOTHER; (visited|put) once
  says: put given? shapes/pieces (from bank)? once?; black circles (overlap|covered)? shape/piece;
    white circles not (overlap|covered)? shape/piece; (cells not (visited|covered|occupied) shapes/pieces|empty
    cells|UNSHADED) CONNECTED
pentopia !transparent=true:
  like: [pieces]
  2? shapes/pieces/pentominoes: NOTOUCH; may? (visited|put) atmost once; not (cover|overlap) clues/arrows
  says: put some given? (shapes|pieces|pentominoes) (from bank)?; cell clue not overlap shape;
    arrows (point towards?)? ALL? directions? (closest (shape|pentomino)|(shape|pentomino) closest clue?)
magnets !anti_magnets=true:
  OUTER: COUNTS (positive negative|plus minus) poles/signs LINE
  says: put (several|some)? magnets; magnet (1x2 domino)? 1? positive 1? negative pole;
    same poles/signs not adjacent ONEANOTHER;
    bold? (region|domino) either? 1? whole? magnet or (stays|remains)? empty
arrows:
  like: [any number]
  arrows: point atleast 1 CLUE
  CLUE: COUNTS arrows point (it|cell|them|digit)
  says: put arrow empty cell; put arrow empty cell (1 8 directions|orthogonal or diagonal)
four-winds:
  like: [any number]
  lines/arrows: not (cross|overlap) (or (cross|overlap))? ONEANOTHER
  CLUE: (sum length lines/arrows|many cells covered lines/arrows) (starting? from (it|cell))? (not counting (own
    cell|cell itself))?
  says: put (1 ormore)? straight? orthogonal (lines|arrows) from (numbered cells|CLUE);
    empty cells covered 1 (line|arrow)
eight-winds:
  like: [any number]
  lines/arrows: not (cross|overlap) (or (cross|overlap))? ONEANOTHER
  CLUE: (sum length lines/arrows|many cells covered lines/arrows) (starting? from (it|cell))? (not counting (own
    cell|cell itself))?
  says: put straight? (lines|arrows) (8 directions)? from (numbered cells|CLUE) (8 directions)?;
    empty cells covered 1 (line|arrow)

# Areas.
fillomino:
  like: [regions]
  2? regions same (length|region): not adjacent ONEANOTHER
  CLUE: (length|region|many cells) region (it belongs?)? cells?
  says: some cells digits; regions may (0 1 or more|many) (given|same)* digits (or none)?
shikaku:
  like: [regions, any number]
  rectangles: 1 CLUE
  CLUE: (length|region|many cells) rectangle cells?
  says: (put lines over dotted lines)? divide (dotted? lines)? (rectangles|rectangular regions)
araf:
  like: [regions, any number]
  regions: 2 CLUE
  says: (length|region) region between 2 CLUE exclusive?
pentominous:
  2? (pentominoes same shape|same pentominoes): not adjacent ONEANOTHER
  says: divide pentominoes (regions 5 cells)?; divide regions 5 cells; 2? adjacent pentominoes not same shape;
    CONGRUENT;
    letter shape pentomino (it belongs?)?; pentomino may many same? letters;
    may visit pentomino many times (including 0)?
spiral-galaxies:
  like: [regions]
  regions/galaxies: 1 (circle|dot|star) centre?; (180 (degree|°)?)? rotational (symmetry|symmetric) ((about|around)
    (circle|dot|star|centre))?
  says: divide galaxies; (circle|dot|star) (centre region/galaxy|region/galaxy centre)
domino-search:
  says: divide dominoes; (domino|pair digits) (visited)? once; dominoes not repeat

# Numbers and letters.
skyscrapers: {like: [latin, buildings]}
futoshiki: {like: [latin]}
tomtom:
  like: [latin]
  says: digits may repeat CAGE IFALLOWED?; CLUE CORNER? CAGE result (given|mathematical)* operation applied? digits
    CAGE?;
    operation may not? given; subtraction division start (from)? (largest|greatest) digit
easy-as:
  OUTER: first letter (seen|encountered)? (LINE|from (direction|side))* (ignoring empty cells)?
  says: put given? letters (<letters>|from given range)? (some cells|once LINE);
    LINE (1 letter|letters <letters>? once);
    letters <letters>? once LINE; (some|other) cells (remain|stay)? empty; letters? <letters>
kakuro:
  CLUE: sum digits (RUNS|word|entry)? (right or? below|below or? right) (it|clue)?
  says: put digits? (1-9|between 1 and 9) (white|empty) cells; digits not repeat orthogonal? (run
    cells?|word|entry|sum);
    CLUE (above diagonal|right cell) sum digits right (it|clue)? (up next clue)?;
    CLUE (below diagonal|bottom cell) sum digits below (it|clue)? (up next clue)?
japanese-sums:
  like: [marks of runs]
  OUTER: sums (digits)? RUNS (consecutive|connected|adjacent)? D LINE? INORDER
  says: put some? digits (<to_digits>|from given range) (some cells)?; digits not repeat LINE;
    shade (rest|remaining|other) cells;
    (sums|RUNS) separated atleast 1 (shaded|empty) cell
doppelblock:
  OUTER: sum digits between 2 SHADED LINE?
  says: shade 2 cells LINE; LINE 2 SHADED; put digit some cells; shade other cells; LINE (1 digit|digits once);
    digits once LINE;
    (put (remaining|other)? cells?)? digits (1-n-2|between 1 and n-2) (where n is the length/width)?
products:
  OUTER: product 2? digits LINE
  says: LINE 2 digits; 2 digits LINE; put digits 1-2n once; digit visited? once
suguru:
  like: [full regions]
  2? same digits: NOTOUCH
ripple-effect:
  like: [full regions]
  2? same digits (n|x)? same LINE: separated? atleast (n|x|many) cells (between them|apart)?
nanro:
  (digits|numbered cells): CONNECTED; not SQUARE
  says: put digits some cells; bold? region atleast 1 digit; 2? same digits from? different regions not adjacent;
    digit many (cells digits|numbered cells) bold? region
