# The wordings of more genres of loops and lines. ../common.yaml explains them.

# Loops with shading.
koburin:
  like: [loop, cell loop, shading, lone shading]
  LOOP: visits ALL (remaining|other) empty/white? cells
  says: (grey cells|cells CLUE|clue cells) not shaded not loop;
    put ONELOOP visits/through ALL remaining empty/white? cells
koburin !count_corners=true:
  CLUE: COUNTS (adjacent SHADED|SHADED adjacent (it|cell|clue)?|SHADED 4? adjacent cells)
koburin count_corners=true:
  CLUE: COUNTS (orthogonal or? diagonal adjacent SHADED|SHADED 8 (surrounding|adjacent) cells)
regional-yajilin:
  like: [loop, cell loop, shading, lone shading]
  LOOP: visits ALL (remaining|other|unshaded) empty/white? cells
  CLUE region?: COUNTS (SHADED bold? region|cells bold? region shaded)
  says: put ONELOOP visits/through ALL (remaining|unshaded) empty/white? cells; (cells CLUE|clue cells) may shaded
shaded-outside:
  SHADED: outside loop

# Loops through every cell.
detour:
  like: [loop, cell loop]
  LOOP: visits ALL cells once?
  CLUE region?: COUNTS (turns loop?|times loop turns|cells where? loop turns) bold? region
  says: put ONELOOP visits/through centres? ALL cells once?
maxi-loop:
  like: [loop, cell loop]
  LOOP: visits ALL cells once?; may (visit|enter) region (more than once|multiple times|several times)
  CLUE region?: (length|COUNTS cells) longest (visit|continuous? loop? segment loop?) bold? region
  says: put ONELOOP visits/through centres? ALL cells once?
# Its loop crosses itself, so it has none of the shared wordings of loops.
pipelink:
  LOOP: visits ALL cells; may cross itself; not (branch|overlap itself?|branch or overlap itself?);
    (goes|continues)? straight crossings; not turn (crossings|where it crosses itself)
  says: put 1? closed? loop visits/through centres? ALL cells; some (loop|line)? PIECES loop? already? given;
    (other|more|extra)? lines not added (given cells|cells given PIECES)

# Loops with clues on or beside them.
geradeweg:
  like: [loop, cell loop]
  LOOP: visits ALL (circles|CLUE|circled cells)
  SEGMENTS (touching|visiting) (CLUE|circle): length (CLUE|digit circle)?
  CLUE circle?: length ALL SEGMENTS (touching|visiting) (it|circle|cell)
  says: put ONELOOP visits/through ALL (circles|CLUE|circled cells)
geradeweg full-loop:
  LOOP: visits ALL cells once?
mid-loop:
  like: [loop, cell loop]
  LOOP: (visits|STRAIGHT) ALL black? (dots|circles)
  # "A dot marks the centre of every segment" would be another rule.
  says: put ONELOOP visits/through ALL black? (dots|circles); ALL black? (dots|circles) marks? centre SEGMENTS;
    black? (dots|circles) marks? centre SEGMENTS (it|they|visits it/them)
mid-loop full-loop:
  LOOP: visits ALL cells once?
moon-or-sun:
  like: [loop, cell loop]
  LOOP: (visits|enters exits/leaves) ALL bold? region once; alternates between? moon regions? sun regions
  says: ALL bold? region visited once; region loop either? visits either? moons not suns or suns not moons;
    loop visits atleast 1 moon or sun ALL region
slalom:
  like: [loop, cell loop]
  LOOP: (visits|crosses|STRAIGHT) ALL gates once; not visit SHADED; starts ends circle
  (circled digit|digit circle): COUNTS gates
  says: put ONELOOP (starts ends|visits|through) circle; ALL gates (visited|crossed) once;
    numbered gates (visited|crossed) (given? order|position digit)
tapa-like-loop:
  like: [loop, cell loop]
  LOOP: not visit (clue cells|cells CLUE)
  CLUE: (lengths|COUNTS cells) loop? PIECES loop? (8? surrounding cells|8? cells around (it|them|clue)) anyorder?

# Other lines.
ring-ring:
  rectangles|rectangular loops: may cross other?; not (share|overlap) (corners|sides) (or (corners|sides))?;
    not visit SHADED
  says: put (rectangles|rectangular loops) (through centres? white/empty? cells)?; ALL (UNSHADED|empty cells) visited
hotaru-beam:
  lines/beams: not (branch|cross) other? (or (branch|cross) other?)?; not end dot; not connect 2 dots
  CLUE (firefly|circle)?: COUNTS (times line/beam turns|turns line/beam)
  says: put line/beam from black? dot (firefly|white? circle) (firefly|white? circle);
    (fireflies|circles) connected (1 network)?
herugolf:
  balls: not (stop|land) (water|water hazards|ponds); may (cross|fly over|pass over) (water|water hazards|ponds);
    moves orthogonal
  lines/paths: not cross (other|itself or other)?; not (visit|cross) (balls or holes|holes or balls)
  CLUE ball?: length first move/stroke
  says: move ALL balls (different|own) hole; (next|following|further)? move/stroke 1 cell? less than (previous|last) 1?
