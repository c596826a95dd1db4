% Regions that are shaded as wholes, in a genre that forbids full squares.
% Out: brings(Cell, Other); tile_is_open(Region), while none of its cells is known.

brings(Cell, Other) :- region(Cell, Region), region(Other, Region), Cell != Other.
brings_because("a region is shaded as a whole").

#program technique.

tile_known(Region, First) :- unsure(shaded(Cell)), region(Cell, Region), First = #min { Own : region(Own, Region), not unsure(shaded(Own)) }, First != #sup.
tile_is_open(Region) :- unsure(shaded(Cell)), region(Cell, Region), not tile_known(Region, _).

% Whole region (1): A region is shaded as a whole or not at all, so the rest of it follows {First}: {so}.
so(shaded(Cell)) :- tile_known(Region, First), sure(shaded(First)), region(Cell, Region).
so_not(shaded(Cell)) :- tile_known(Region, First), not may(shaded(First)), region(Cell, Region).
see(shaded(First)).

tile_fills(Set, Square, Region) :- square_gap(Set, Square, Cell), not square_last(Set, Square, Cell), region(Cell, Region),
    region(Other, Region) : square_gap(Set, Square, Other).

% Region that fills a square (2): {Cells} may not fill {Shape}, and all that {Square} lacks lies in one region. So {so}.
so_not(Atom) :- tile_fills(Set, Square, Region), region(Cell, Region), set_sign(Set, Cell, Atom, true), Cells = cells_of(Set), square_shape(Shape).
so(Atom) :- tile_fills(Set, Square, Region), region(Cell, Region), set_sign(Set, Cell, Atom, false), Cells = cells_of(Set), square_shape(Shape).
see(shaded(Cell)) :- in_square(Square, Cell).

tile_bars(Region, Set, Cell) :- tile_is_open(Region), one_piece(Set), region(Cell, Region), brings(Cell, _).
way_on(tile(Region), Cell) :- tile_bars(Region, Set, Cell), set_colour(Set, unshaded).
way_off(tile(Region), Cell) :- tile_bars(Region, Set, Cell), set_colour(Set, shaded).
cut_trial(tile(Region)) :- tile_bars(Region, _, _).

% Region as a bridge (3): All {Cells} must be connected, and {Lost} can reach the others only through {Tile}. So {so}.
so(shaded(Cell)) :- trial_first(tile(Region), Set, Lost), way_off(tile(Region), Cell), Tile = region(Region), Cells = cells_of(Set).
so_not(shaded(Cell)) :- trial_first(tile(Region), Set, Lost), way_on(tile(Region), Cell), Tile = region(Region), Cells = cells_of(Set).
see(Thing) :- Tile = region(Region), cut_rests(tile(Region), Thing).
