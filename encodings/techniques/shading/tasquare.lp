% A square of each size is tried at each cell, up to this side. A cell with room for a larger one is left alone.
small_square(Square) :- rectangle_laid(Square), rectangle_size(Square, Size), Size <= 36.
square_over(Cell, Square, Size) :- small_square(Square), rectangle_cell(Square, Cell), rectangle_size(Square, Size).
large_over(Cell, Square) :- rectangle_size(Square, 49), rectangle_cell(Square, Cell).
clue_side(cell(Cell), Turn, Other) :- given(cell(Cell), _), adjacent(Cell, Other), Turn = #count { Own : adjacent(Cell, Own), Own <= Other }.

#program technique.

side_may(Clue, Cell) :- switched_on(Clue, _), clue_side(Clue, _, Cell), may(shaded(Cell)).

% Last neighbour (1): {Clue} needs a shaded cell beside it, and only one is left. So {so}.
so(shaded(Cell)) :- side_may(Clue, Cell), #count { Other : side_may(Clue, Other) } = 1.
see(shaded(Other)) :- clue_side(Clue, _, Other).

rectangle_barred(Square, cell(Cell)) :- rectangle_tried(Square), rectangle_size(Square, Size), rectangle_rim(Square, Cell), printed(cell(Cell), Total), Total < Size.

% A larger square has one of side 7 within it.
large_barred(Square, Cell) :- rectangle_size(Square, 49), rectangle_cell(Square, Cell), not may(shaded(Cell)).
has_large_room(Cell) :- may(shaded(Cell)), large_over(Cell, Square), not large_barred(Square, _).
growing(Cell) :- sure(shaded(Cell)), adjacent(Cell, Other), unsure(shaded(Other)), not has_large_room(Cell).
rectangle_tried(Square) :- growing(Cell), square_over(Cell, Square, _).
square_left(Cell, Square) :- growing(Cell), square_over(Cell, Square, _), rectangle_fits(Square).
squares_left(Cell, Ways) :- growing(Cell), Ways = #count { Square : square_left(Cell, Square) }.

square_choice(Cell, "no larger square fits there") :- squares_left(Cell, 1), square_left(Cell, Square), rectangle_size(Square, 1).
square_choice(Cell, words("only the square from", (Top, Left), "to", (Top+Side-1, Left+Side-1), "fits there")) :-
    squares_left(Cell, 1), square_left(Cell, rectangle(_, (Top, Left), Side, _)), Side > 1.
square_choice(Cell, words("one of", Ways, "squares must lie there")) :- squares_left(Cell, Ways), Ways > 1.

% Completing a square (2): {Cell} is shaded, and {Choice}. No shaded cell or smaller number lies beside a square, so {so}.
so(shaded(Other)) :- square_choice(Cell, Choice), square_left(Cell, Any), rectangle_on(Any, Other), rectangle_on(Square, Other) : square_left(Cell, Square).
so_not(shaded(Other)) :- square_choice(Cell, Choice), square_left(Cell, Any), rectangle_off(Any, Other), rectangle_off(Square, Other) : square_left(Cell, Square).
see(shaded(Cell)).
see(Thing) :- square_over(Cell, Square, _), rectangle_rests(Square, Thing).
see(shaded(First)) :- large_over(Cell, Square), First = #min { Own : large_barred(Square, Own) }.

% Each side of a number gives it one square or nothing.
total_of(Clue, Total) :- printed(Clue, Total), Clue = cell(_), Total < 49.
side_square(Clue, Cell, Square, Size) :- total_of(Clue, Total), side_may(Clue, Cell), square_over(Cell, Square, Size), Size <= Total,
    Clue = cell(Own), not rectangle_cell(Square, Own).
rectangle_tried(Square) :- side_square(_, _, Square, _).
side_gives(Clue, Cell, Size) :- side_square(Clue, Cell, Square, Size), rectangle_fits(Square).
side_gives(Clue, Cell, 0) :- total_of(Clue, _), clue_side(Clue, _, Cell), not sure(shaded(Cell)).
total_so_far(Clue, 0, 0) :- total_of(Clue, _).
total_so_far(Clue, Turn, Sum + Size) :- total_so_far(Clue, Turn-1, Sum), clue_side(Clue, Turn, Cell), side_gives(Clue, Cell, Size), total_of(Clue, Total), Sum + Size <= Total.
total_met(Clue, Turn, Total) :- total_of(Clue, Total), total_so_far(Clue, Turn, Total), not clue_side(Clue, Turn+1, _).
total_met(Clue, Turn-1, Sum - Size) :- total_met(Clue, Turn, Sum), clue_side(Clue, Turn, Cell), side_gives(Clue, Cell, Size), total_so_far(Clue, Turn-1, Sum - Size).
side_serves(Clue, Cell, Size) :- total_met(Clue, Turn, Sum), clue_side(Clue, Turn, Cell), side_gives(Clue, Cell, Size), total_so_far(Clue, Turn-1, Sum - Size).
total_rests(Clue, Thing) :- side_square(Clue, _, Square, _), rectangle_rests(Square, Thing).
total_rests(Clue, shaded(Cell)) :- total_of(Clue, _), clue_side(Clue, _, Cell).

side_is_idle(Clue, Cell) :- side_serves(Clue, Cell, 0), unsure(shaded(Cell)), #count { Size : side_serves(Clue, Cell, Size) } = 1.
side_has_room(Clue, Cell) :- side_gives(Clue, Cell, Size), Size > 0.

% No square is small enough (2): No square that is small enough for {Clue} fits over {Cell...or} without a shaded cell or a smaller number beside it. So {so}.
so_not(shaded(Cell)) :- side_is_idle(Clue, Cell), not side_has_room(Clue, Cell).
see(Thing) :- total_rests(Clue, Thing).

% No square adds up (2): A square over {Cell...or} that fits and is small enough for {Clue} has an area of {Size...or}. Its other sides could not then make up the rest, so {so}.
so_not(shaded(Cell)) :- side_is_idle(Clue, Cell), side_gives(Clue, Cell, Size), Size > 0.
see(Thing) :- total_rests(Clue, Thing).

square_serves(Clue, Cell, Square) :- side_serves(Clue, Cell, Size), not side_serves(Clue, Cell, 0), side_square(Clue, Cell, Square, Size), rectangle_fits(Square).

% A square is needed (3): No shaded cell or smaller number lies beside a square. So those beside {Clue} add up only if {Cell} lies in one with an area of {Size...or}. However it lies, {so}.
so(shaded(Other)) :- square_serves(Clue, Cell, Any), rectangle_on(Any, Other), rectangle_on(Square, Other) : square_serves(Clue, Cell, Square).
so_not(shaded(Other)) :- square_serves(Clue, Cell, Any), rectangle_off(Any, Other), rectangle_off(Square, Other) : square_serves(Clue, Cell, Square).
see(Thing) :- total_rests(Clue, Thing).
see(nothing) :- side_serves(Clue, Cell, Size).
