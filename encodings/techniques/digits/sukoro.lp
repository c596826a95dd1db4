set_noun(numbers, "numbers").
set_sign(numbers, Cell, empty(Cell), false) :- possible(empty(Cell)).
set_sign(numbers, Cell, value(Cell, 1), true) :- cell(Cell), not possible(empty(Cell)).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Count)) :- printed(cell(Cell), Count).

% Equal numbers (0): The {Count} at {Cell} has no equal beside it.
so_not(value(Other, Count)) :- fresh(value(Cell, Count)), adjacent(Cell, Other).

filled(Cell) :- never(empty(Cell)), cell(Cell).
filled(Cell) :- sure(value(Cell, _)).
fillable(Cell) :- may(value(Cell, _)).
filled_beside(Cell, Count) :- cell(Cell), Count = #count { Other : adjacent(Cell, Other), filled(Other) }.
fillable_beside(Cell, Count) :- cell(Cell), Count = #count { Other : adjacent(Cell, Other), fillable(Other) }.
greatest_left(Cell, Most) :- filled(Cell), Most = #max { Count : may(value(Cell, Count)) }.
least_left(Cell, Least) :- filled(Cell), Least = #min { Count : may(value(Cell, Count)) }.

% Enough neighbours (1): {Cell} allows {Count} [number|numbers] beside it, and has [that|those] already. So {so}.
so(empty(Other)) :- greatest_left(Cell, Count), filled_beside(Cell, Count), adjacent(Cell, Other), not filled(Other).
so_not(value(Other, 1)) :- greatest_left(Cell, Count), filled_beside(Cell, Count), adjacent(Cell, Other), not filled(Other), not possible(empty(Other)).
see(Cell).
see(empty(Other); value(Other, 1)) :- adjacent(Cell, Other), filled(Other).

% All neighbours (1): {Cell} needs {Count} [number|numbers] beside it, and has room for no more. So {so}.
so_not(empty(Other)) :- least_left(Cell, Count), fillable_beside(Cell, Count), adjacent(Cell, Other), fillable(Other).
so(value(Other, 1)) :- least_left(Cell, Count), fillable_beside(Cell, Count), adjacent(Cell, Other), not possible(empty(Other)).
see(Cell).
see(Other) :- adjacent(Cell, Other), not fillable(Other).

% Count the neighbours (2): Of the cells beside {Cell}, {Least} must hold a number and {Most} can. So {so}.
so_not(value(Cell, Count)) :- filled_beside(Cell, Least), fillable_beside(Cell, Most), unsure(value(Cell, Count)), not Least <= Count <= Most.
see(empty(Other); value(Other, 1)) :- adjacent(Cell, Other), filled(Other).
see(Other) :- adjacent(Cell, Other), not fillable(Other).

open_beside(Cell, Other) :- adjacent(Cell, Other), fillable(Other), not filled(Other).
fewest_with(Cell, Other, Count+1) :- open_beside(Cell, Other), filled_beside(Cell, Count).

% Equal neighbours (3): With a number in {Other}, {Cell} could only be {Count}, and so could {Other} itself. Equal numbers never share a side, so {so}.
so(empty(Other)) :- greatest_left(Cell, Count), fewest_with(Cell, Other, Count), Each = Count : may(value(Other, Each)).
see(Cell; Other).
see(empty(Near); value(Near, 1)) :- adjacent(Cell, Near), filled(Near).

% No room for a number (3): A {Count} in {Cell} would need numbers in all the free cells beside it, but {Other} could only be another {Count}. So {so}.
so_not(value(Cell, Count)) :- fillable_beside(Cell, Count), unsure(value(Cell, Count)), adjacent(Cell, Other), unsure(value(Other, Count)),
    Each = Count : may(value(Other, Each)).
see(Other).
see(Near) :- adjacent(Cell, Near), not fillable(Near).

% A number may settle all the open cells beside it, which another number needs too.
shared_open(Cell, Other, Count) :- open_beside(Cell, Near), adjacent(Near, Other), filled(Other), Other != Cell,
    Count = #count { Each : open_beside(Cell, Each), adjacent(Each, Other) }.

% Starving a number (4): A {Count} in {Cell} would have all its neighbours already, and leave {Near...} empty. Then {Other} would get too few. So {so}.
so_not(value(Cell, Count)) :- unsure(value(Cell, Count)), filled_beside(Cell, Count), shared_open(Cell, Other, Shared),
    fillable_beside(Other, Room), least_left(Other, Least), Room - Shared < Least, open_beside(Cell, Near), adjacent(Near, Other).
see(Other).
see(empty(Own); value(Own, 1)) :- adjacent(Cell, Own), filled(Own).
see(Own) :- adjacent(Other, Own), not fillable(Own).

% Crowding a number (4): A {Count} in {Cell} would need numbers in all the free cells beside it, so also in {Near...}. Then {Other} would get too many. So {so}.
so_not(value(Cell, Count)) :- unsure(value(Cell, Count)), fillable_beside(Cell, Count), shared_open(Cell, Other, Shared),
    filled_beside(Other, Taken), greatest_left(Other, Most), Taken + Shared > Most, open_beside(Cell, Near), adjacent(Near, Other).
see(Other).
see(Own) :- adjacent(Cell, Own), not fillable(Own).
see(empty(Own); value(Own, 1)) :- adjacent(Other, Own), filled(Own).
