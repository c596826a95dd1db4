# The wordings of genres that count at corners, measure blocks or place small objects. ../common.yaml explains them.
# To words.yaml a square is a cell, so a pattern for the shape needs further words that no other sentence has.

# Shading.
nurimisaki:
  like: [shading, joined rest, no shaded square, clear clues]
  circles: unshaded; not shaded/black; mark? (dead ends|capes); adjacent 1 other? UNSHADED
  CLUE circle?: COUNTS UNSHADED may? seen (from (it|cell|clue|circle))? straight line orthogonal?
    (from (it|cell|clue|circle))? including (itself|own cell|cell itself|circle itself?)
  says: SQUARE not (entirely|completely|fully|entire)? (shaded/black or (entirely|completely|fully)? unshaded/white|
    unshaded/white|(same|1) colour);
    not SQUARE (entirely|completely|fully)? (shaded/black or (entirely|completely|fully)? unshaded/white cells?|
    UNSHADED|(same|1) colour);
    (dead ends|capes) marked? circles; (cells circles|circled cells) (unshaded|not shaded/black|dead ends|capes);
    (circled cells|cells circles) adjacent 1 other? UNSHADED;
    circles mark (instance)? (UNSHADED|cell unshaded) adjacent 1 other? UNSHADED;
    UNSHADED not circle adjacent atleast 2 other? UNSHADED
creek:
  like: [shading, joined rest]
  CLUE (circle|corner|point|vertex)?: COUNTS SHADED ((touch|overlap|around) (it|clue|circle|corner|point|vertex)|
    meet (it|corner|point|vertex));
    COUNTS (up 4|4)? cells (touch|around) (it|clue|circle|corner|point|vertex) shaded/black
kurotto:
  like: [shading]
  CLUE circle?: (sum (length|region)|sum? many cells|COUNTS cells) shaded/black? (blocks|groups) SHADED?
    (adjacent|share (atleast 1)? side) (it|clue|circle)
  (circles|circled cells|cells circles): (remain|stay)? unshaded; not shaded/black
  says: not shade (circled cells|cells circles); (empty circle|circle not digit) may ALL (count|sum|digit)
canal-view:
  like: [shading, joined shading, no shaded square, clear clues, any number]
  CLUE cell?: COUNTS SHADED connected (it|clue|cell) straight line orthogonal?;
    COUNTS (SHADED|cells shaded) (straight|continuous) line orthogonal? starting? from (it|clue|cell);
    COUNTS SHADED may? seen from (it|clue|cell) (straight line)? (orthogonal|LINE) (up|until) first? UNSHADED
  says: UNSHADED (block|obstruct) view/vision/sight
tasquare:
  like: [shading, joined rest, clear clues]
  (SHADED|shaded/black (blocks|groups)|(blocks|groups) connected? SHADED): (filled|solid) squares; square shape
  CLUE cell?: (sum (length|region)|sum many cells) ((shaded/black)? (blocks|groups)|SHADED)
    (adjacent|share (atleast 1)? side) (it|clue|cell)
  says: (CLUE (not digits)?|empty (frame|clue)|questionmark) adjacent atleast 1 (SHADED|shaded/black? block)
mochikoro:
  like: [shading, no shaded square, clear clues, any number]
  (islands|white/unshaded? regions|regions UNSHADED): (rectangles|rectangular shape?) (or squares)?; atmost 1 CLUE;
    may atmost 1 CLUE
  CLUE: (length|region|many cells) (island|region|rectangle) it?
  says: shade some empty? cells black? (regions|islands) UNSHADED;
    (islands|white/unshaded? (regions|rectangles)) (diagonal connected region?|connected (diagonal|through? corners))
choco-banana:
  like: [shading]
  (shaded/black (blocks|groups)|(blocks|groups) connected? SHADED): (rectangles|rectangular shape?) (or squares)?
  (unshaded/white (blocks|groups)|(blocks|groups) connected? UNSHADED): not (rectangles|rectangular shape?) (or squares)?
  CLUE: (length|region|many cells) (shaded/black or unshaded/white)? (block|group) (overlaps? it|it belongs)?
  says: (block|group) may (1 ormore|1 or more) CLUE or none; (block|group) may ALL (many|count) CLUE;
    (cells CLUE|CLUE cells?|numbered cells) may shaded/black

# Objects.
slant:
  CLUE (circle|corner|point|vertex)?: COUNTS (diagonals lines?|lines) (meet|end|touch|connected)
    (it|circle|corner|point|vertex)?
  (diagonals lines?|lines): not closed? loops
  says: put 1? diagonal line? ALL cell (connecting 2? opposite corners)?; put? ALL cell 1? diagonal line?;
    not closed? loops (allowed|formed)?
shugaku:
  like: [joined shading, no shaded square]
  (futons|beds): adjacent (atleast 1)? (SHADED|aisle); 1? pillow (1 (side|end|half|cell))?; not overlap ONEANOTHER
  aisles: CONNECTED; not SQUARE
  CLUE (circle|pillar)?: COUNTS pillows ((up 4|4)? adjacent cells|cells? adjacent (it|clue|circle|pillar))
  says: put some? (1x2|2x1) (futons|beds) (empty cells)?; shade (remaining|other) empty/white cells;
    (vertical|upright) (futon|bed) (not pillow put? (top|upper) (half|cell|end)|pillow (bottom|lower) (half|cell|end))
lighthouses:
  2? ships: NOTOUCH; not touch (ONEANOTHER or lighthouses|lighthouses (or other ships?)?|other ships or lighthouses)
    (not? even|including) diagonal;
    (occupy|cover) 1 cell
  (CLUE lighthouse?|lighthouse CLUE): COUNTS ships (same? rows columns|same? LINE it) (together|combined)?
  says: put some? (1 cell|1x1) ships (some? empty cells)?; put some? ships 1 cell (some? empty cells)?;
    put some? ships (some? empty cells)?; (numbered cells|cells CLUE) lighthouses;
    ships (or lighthouses)? not (block|obstruct) (light|view)
lighthouses all_lit=true:
  ships: (lit|illuminated|seen) (atleast 1)? lighthouse; (share|same) LINE (atleast 1)? lighthouse
place-by-product:
  like: [pieces]
  2? shapes/pieces: NOTOUCH; not overlap ONEANOTHER; (visited|put) once
  OUTER: product lengths RUNS consecutive/connected? (UNSHADED|(empty|free|uncovered) cells) LINE?
  says: put given? shapes/pieces (from bank)? once?; black circles (overlap|covered) shape/piece;
    white circles not (overlap|covered) shape/piece; (UNSHADED|(empty|free|uncovered) cells) neednot CONNECTED
