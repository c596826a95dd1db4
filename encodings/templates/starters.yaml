# The examples that the editor's Rules tab offers, by the first of these predicates that a genre's rules derive.
# Each is a working variant for one kind of place. `corners` is for lines from corner to corner.
digit:
  A rule for the whole grid: |
    % Two digits side by side never add up to 5.
    :- adjacent(Cell, Other), value(Cell, A), value(Other, B), A + B = 5.
  A mark in a cell: |
    %* genre
    keys:
      rings: {place: cell, draw: white-circle}
    *%
    % A cell with a circle holds an odd digit.
    wrong(Ring) :- claim(rings, Ring), in_clue(Ring, Cell), not odd(Cell).
  A mark between two cells: |
    %* genre
    keys:
      triples: {place: pair, draw: grey-circle}
    *%
    % Of two digits with a grey dot between them, one is three times the other.
    fits(triples, Digit, 3*Digit) :- digit(Digit).
  A number on a corner: |
    %* genre
    keys:
      peaks: {place: corner, value: number, max: n}
    *%
    % A number on a corner is the greatest of the digits around it.
    true_clue(Peak, Digit) :- claim(peaks, Peak, Digit), greatest_of(Peak, Digit).
  A line: |
    %* genre
    keys:
      creases: {place: path}
    *%
    % The digits on a line rise all the way, or fall all the way.
    wrong(Line) :- claim(creases, Line), not rises(Line), not falls(Line).
  A cage with a number: |
    %* genre
    keys:
      pens: {place: area, value: number}
    *%
    % The digits of a cage add up to its number.
    true_clue(Cage, Total) :- claim(pens, Cage, Total), adds_up(Cage, Total).
  A number outside the grid: |
    %* genre
    keys:
      seconds: {place: sides, value: number, max: n}
    *%
    % A number outside is the second digit from there.
    true_clue(Clue, Digit) :- claim(seconds, Clue, Digit), digit_of(Clue, 2, Digit).
  A number on a diagonal: |
    %* genre
    keys:
      slopes: {place: diagonal, value: number, max: n}
    *%
    % A number with an arrow is the least digit on that diagonal.
    true_clue(Clue, Digit) :- claim(slopes, Clue, Digit), least_of(Clue, Digit).
  Two strings of cells: |
    %* genre
    keys:
      twins: {place: figure}
    *%
    % Two twin shapes hold the same digits in the same places.
    wrong(Twins) :- claim(twins, Twins), in_figure(Twins, 1, Index, Cell), in_figure(Twins, 2, Index, Other),
        value(Cell, Digit), not value(Other, Digit).
shaded:
  A rule for the whole grid: |
    % The top left cell is not shaded.
    :- shaded((1,1)).
  A mark in a cell: |
    %* genre
    keys:
      rings: {place: cell, draw: white-circle}
    *%
    % Exactly one of the cells beside a circle is shaded.
    wrong(Ring) :- claim(rings, Ring), in_clue(Ring, Cell), not 1 { shaded(Other) : adjacent(Cell, Other) } 1.
  A mark between two cells: |
    %* genre
    keys:
      edges: {place: pair, draw: grey-circle}
    *%
    % Of two cells with a grey dot between them, exactly one is shaded.
    wrong(Dot) :- claim(edges, Dot), not shaded_count(Dot, 1).
  A number on a corner: |
    %* genre
    keys:
      posts: {place: corner, value: number, max: 4}
    *%
    % A number on a corner counts the shaded cells around it.
    true_clue(Post, Count) :- claim(posts, Post, Count), shaded_count(Post, Count).
  A line: |
    %* genre
    keys:
      trails: {place: path}
    *%
    % The shaded cells on a line form exactly one run.
    wrong(Line) :- claim(trails, Line), not run_count(Line, 1).
  A cage with a number: |
    %* genre
    keys:
      pens: {place: area, value: number}
    *%
    % A cage's number counts its shaded cells.
    true_clue(Cage, Count) :- claim(pens, Cage, Count), shaded_count(Cage, Count).
  A number outside the grid: |
    %* genre
    keys:
      longest: {place: sides, value: number, max: n}
    *%
    % A number outside is the length of the longest run of shaded cells in its line.
    true_clue(Clue, Length) :- claim(longest, Clue, Length), longest_run_of(Clue, Length).
  A number on a diagonal: |
    %* genre
    keys:
      slopes: {place: diagonal, value: number, max: n}
    *%
    % A number with an arrow counts the shaded cells on that diagonal.
    true_clue(Clue, Count) :- claim(slopes, Clue, Count), shaded_count(Clue, Count).
  Two strings of cells: |
    %* genre
    keys:
      twins: {place: figure}
    *%
    % Two twin shapes are shaded in the same places.
    wrong(Twins) :- claim(twins, Twins), in_figure(Twins, _, Index, Cell), in_figure(Twins, _, Index, Other),
        shaded(Cell), not shaded(Other).
area_border:
  A rule for the whole grid: |
    % The first two cells of the top row lie in one area.
    :- area_border((1,1), (1,2)).
  A mark between two cells: |
    %* genre
    keys:
      edges: {place: pair, draw: grey-circle}
    *%
    % A grey dot lies on a border.
    wrong(Dot) :- claim(edges, Dot), step_of(Dot, Cell, Other), not area_border(Cell, Other).
  A number on a corner: |
    %* genre
    keys:
      posts: {place: corner, value: number, max: 4}
    *%
    % A number on a corner counts the borders that meet there.
    true_clue(Post, Count) :- claim(posts, Post, Count),
        Count { area_border(Cell, Other) : in_clue(Post, Cell), in_clue(Post, Other) } Count.
  A line: |
    %* genre
    keys:
      trails: {place: path}
    *%
    % Exactly one border runs between the cells of a line.
    wrong(Line) :- claim(trails, Line), not 1 { area_border(Cell, Other) : in_clue(Line, Cell), in_clue(Line, Other) } 1.
  A cage with a number: |
    %* genre
    keys:
      pens: {place: area, value: number}
    *%
    % A cage's number counts the borders between its cells.
    true_clue(Cage, Count) :- claim(pens, Cage, Count),
        Count { area_border(Cell, Other) : in_clue(Cage, Cell), in_clue(Cage, Other) } Count.
  A number outside the grid: |
    %* genre
    keys:
      crossings: {place: sides, value: number, max: n}
    *%
    % A number outside counts the borders across its line.
    true_clue(Clue, Count) :- claim(crossings, Clue, Count),
        Count { area_border(Cell, Other) : in_clue(Clue, Cell), in_clue(Clue, Other) } Count.
corners:
  A rule for the whole grid: |
    % No line runs along the top left cell.
    :- side_of((1,1), Corner, Other), link(Corner, Other).
  A mark in a cell: |
    %* genre
    keys:
      rings: {place: cell, draw: white-circle}
    *%
    % A cell with a circle has an odd number of lines along it.
    wrong(Ring) :- claim(rings, Ring), in_clue(Ring, Cell), Lines = { link(Corner, Other) : side_of(Cell, Corner, Other) }, Lines \ 2 = 0.
  A cage with a number: |
    %* genre
    keys:
      pens: {place: area, value: number}
    *%
    % A cage's number counts the lines along its cells.
    true_clue(Cage, Count) :- claim(pens, Cage, Count), Count { link(Corner, Other) : in_clue(Cage, Cell), side_of(Cell, Corner, Other) } Count.
link:
  A rule for the whole grid: |
    % No line joins the first two points of the top row.
    :- link((1,1), (1,2)).
  A mark between two cells: |
    %* genre
    keys:
      gates: {place: pair, draw: grey-circle}
    *%
    % A line joins two cells with a grey dot between them.
    wrong(Dot) :- claim(gates, Dot), step_of(Dot, Cell, Other), not link(Cell, Other).
  A number on a corner: |
    %* genre
    keys:
      posts: {place: corner, value: number, max: 4}
    *%
    % A number on a corner counts the lines between the cells around it.
    true_clue(Post, Count) :- claim(posts, Post, Count),
        Count { link(Cell, Other) : in_clue(Post, Cell), in_clue(Post, Other) } Count.
  A cage with a number: |
    %* genre
    keys:
      pens: {place: area, value: number}
    *%
    % A cage's number counts the lines between its cells.
    true_clue(Cage, Count) :- claim(pens, Cage, Count),
        Count { link(Cell, Other) : in_clue(Cage, Cell), in_clue(Cage, Other) } Count.
  A number outside the grid: |
    %* genre
    keys:
      lengths: {place: sides, value: number, max: n}
    *%
    % A number outside counts the lines between the cells of its row or column.
    true_clue(Clue, Count) :- claim(lengths, Clue, Count),
        Count { link(Cell, Other) : in_clue(Clue, Cell), in_clue(Clue, Other) } Count.
link_count:
  A mark in a cell: |
    %* genre
    keys:
      squares: {place: cell, draw: grey}
    *%
    % No double bridge ends in a grey cell.
    wrong(Grey) :- claim(squares, Grey), in_clue(Grey, Cell), 1 { link_count(Cell, _, 2); link_count(_, Cell, 2) }.
owner:
  A mark between two cells: |
    %* genre
    keys:
      ties: {place: pair, draw: grey-circle}
    *%
    % Two cells with a grey dot between them are covered from one number.
    wrong(Dot) :- claim(ties, Dot), step_of(Dot, Cell, Other), owner(Cell, Source), not owner(Other, Source).
arrow:
  A mark between two cells: |
    %* genre
    keys:
      ties: {place: pair, draw: grey-circle}
    *%
    % Two arrows with a grey dot between them point the same way.
    wrong(Dot) :- claim(ties, Dot), step_of(Dot, Cell, Other), arrow(Cell, Way), not arrow(Other, Way).
value:
  A mark between two cells: |
    %* genre
    keys:
      ties: {place: pair, draw: grey-circle}
    *%
    % Two cells with a grey dot between them hold the same.
    wrong(Dot) :- claim(ties, Dot), step_of(Dot, Cell, Other), value(Cell, Symbol), not value(Other, Symbol).
