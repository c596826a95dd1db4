# The wordings of further genres that divide the grid. ../common.yaml explains them.
# After words.yaml, a square is a `cell`, an area a `region`, a size a `length`, and taller is `greater`.

double-choco:
  like: [regions]
  regions: 1 connected? (white/unshaded and 1 connected? grey/shaded|grey/shaded and 1 connected? white/unshaded)
    (region/group cells?|half) (same (length and)? shape (and length)?)?;
    may (many|0 1 ormore) CLUE (or none)?
  2? halves region?|(white and grey|grey and white) regions/halves region?: same (length and)? shape (and length)?;
    congruent; TURNED
  it: they
  CLUE: (length|many cells) (half|(1|same) colour (region|cells region))
  says: divide (dotted? lines)? regions; 1 may rotated or? reflected (version|image|copy) other
sashigane:
  regions|l shapes: l shaped?; 1 cell wide; width 1 cell?; may (0|not) clues; neednot clue
  circles: mark? (bend|corner|elbow) (l|l shape|l shaped? region)
  arrows: mark? end (l|l shape|l shaped? region); points towards? (bend|corner|elbow) (l|l shape|l shaped? region)?
  CLUE circle?: (length|many cells) (l|l shape|l? shaped? region)
  says: divide (dotted? lines)? (l shapes|l shaped regions) (1 cell wide|width 1 cell?)?
compass:
  like: [regions]
  regions: 1 (compass|clue cell)
  CLUE compass?: COUNTS cells region (further|farther)? (that? direction) (from|than) compass/clue
  CLUE top compass: COUNTS cells region above (compass|it)
  CLUE bottom compass: COUNTS cells region below (compass|it)
  CLUE left compass: COUNTS cells region left (compass|it)
  CLUE right compass: COUNTS cells region right (compass|it)
  says: divide (dotted? lines)? orthogonal? connected? regions
five-cells:
  like: [regions, border counts]
  regions: 5 cells; pentominoes
  says: divide (white cells)? (dotted? lines)? (pentominoes (regions 5 cells)?|regions (5 cells|length 5))
four-cells:
  like: [regions, border counts]
  regions: 4 cells; tetrominoes
  says: divide (white cells)? (dotted? lines)? (tetrominoes (regions 4 cells)?|regions (4 cells|length 4))
heteromino:
  like: [regions]
  regions: 3 cells; trominoes/triominoes
  2? (regions|trominoes|triominoes) same shape and same? orientation: not adjacent ONEANOTHER
  says: divide (white cells)? (dotted? lines)? (trominoes|triominoes|regions (3 cells|length 3));
    2? adjacent (regions|trominoes|triominoes) not both? same shape and same? orientation; black cells not region
tatamibari:
  like: [regions]
  rectangles/regions: 1 (clue|symbol)
  4 rectangles/regions: not (meet|share) (1|same)? (corner|point|vertex|diagonal)
  rectangle/region plus sign?: square
  rectangle/region (minus sign?|(horizontal|level) (bar|line|dash)): wider than it? (tall|high)
  rectangle/region (vertical|upright) (bar|line|dash): taller than it? wide
  says: divide (dotted? lines)? (rectangles|rectangular regions); region borders not 4 way (crossings|intersections)
checkered-fillomino:
  regions: may (coloured|shaded) black or? white 2? regions same colour not adjacent ONEANOTHER
  says: (it? possible)? colour regions (2 colours|black or? white) (2? regions same colour not adjacent ONEANOTHER|
    adjacent regions different colours)
pencils:
  pencils body?: 1 cell wide; straight (body|rectangle) (1 cell wide)?; tip (1|short) end
  lines: not (branch|cross|overlap) (or? (branch|cross|overlap))* (itself|other|itself or other lines?)?;
    same length pencil body; (starts|begins) from? pencil? tip pencil?
  CLUE: pencil? body pencil?; length (pencil body|body pencil?)
  says: put pencils (and lines)?; ALL cells (visited|covered|occupied) 1? pencil or line
