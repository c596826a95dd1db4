nanro_region(region(Region), Cell) :- region(Cell, Region).
nanro_border(Cell, Other; Other, Cell) :- beside(Cell, Other), region(Cell, Region), not region(Other, Region).
set_noun(numbers, "numbered cells").
set_sign(numbers, Cell, empty(Cell), false) :- possible(empty(Cell)).
set_sign(numbers, Cell, value(Cell, 1), true) :- cell(Cell), not possible(empty(Cell)).

#program technique.

nanro_filled(Cell) :- never(empty(Cell)), cell(Cell).
nanro_filled(Cell) :- sure(value(Cell, _)).
nanro_usable(Region, Cell) :- nanro_region(Region, Cell), may(value(Cell, _)).

% Equal numbers (0): The {Number} at {Cell} has no equal beside it in another region.
so_not(value(Other, Number)) :- fresh(value(Cell, Number)), nanro_border(Cell, Other).

% One number to a region (0): The {Number} at {Cell} is the only number of its region.
so_not(value(Other, Own)) :- fresh(value(Cell, Number)), nanro_region(Region, Cell), nanro_region(Region, Other), unsure(value(Other, Own)), Own != Number.

% Border inside a region (1): A number in {Other} would equal the one in {Cell} across the border, so {so}.
so(empty(Other)) :- inner_border(_, One, Two), (Cell, Other) = (One, Two; Two, One), nanro_filled(Cell).
see(Cell).

nanro_count(Region, Number) :- nanro_region(Region, Cell), sure(value(Cell, Number)).

% Region complete (1): {Region} has its {Number} [number|numbers], so {so}.
so_not(value(Cell, Number)) :- nanro_count(Region, Number), Number = #count { Own : nanro_region(Region, Own), nanro_filled(Own) }, nanro_region(Region, Cell), not nanro_filled(Cell).
see(Own) :- nanro_region(Region, Own), nanro_filled(Own).

% Every cell is needed (1): {Region} needs the {Number} in {Number} cells, and it fits only in {Own...}.
so(value(Cell, Number)) :- nanro_count(Region, Number), Number = #count { Other : nanro_region(Region, Other), may(value(Other, Number)) }, nanro_region(Region, Cell).
see(value(Own, Number)) :- nanro_region(Region, Own), may(value(Own, Number)).
see(value(Other, Number)) :- nanro_region(Region, Other).

% Only cell of a region (1): {Region} needs a number, and only {Cell} can take one. So {so}.
so(value(Cell, 1)) :- nanro_usable(Region, Cell), Other = Cell : nanro_usable(Region, Other).
see(Other) :- nanro_region(Region, Other), Other != Cell.

% Too few cells (2): In {Region}, too few cells can take a {Number...or}. So {so}.
so_not(value(Cell, Number)) :- nanro_region(Region, Cell), unsure(value(Cell, Number)), #count { Other : nanro_region(Region, Other), may(value(Other, Number)) } < Number.
see(value(Other, Own)) :- nanro_region(Region, Other), nanro_region(Region, Cell), unsure(value(Cell, Own)),
    #count { Near : nanro_region(Region, Near), may(value(Near, Own)) } < Own.

% Number of a filled cell (2): {Cell} holds a number, and cannot be {Number...or}. So that is not the number of {Region}.
so_not(value(Other, Number)) :- nanro_filled(Cell), nanro_region(Region, Cell), nanro_region(Region, Other), unsure(value(Other, Number)), not may(value(Cell, Number)).
see(empty(Cell)).

% Too many cells (2): {Own...} hold numbers, so that of {Region} is at least {Count}.
so_not(value(Cell, Number)) :- nanro_region(Region, Cell), unsure(value(Cell, Number)), Count = #count { Other : nanro_region(Region, Other), nanro_filled(Other) }, Number < Count.
see(empty(Own)) :- nanro_region(Region, Own), nanro_filled(Own).

nanro_spot(Region, Number, Cell) :- nanro_count(Region, Number), nanro_region(Region, Cell), may(value(Cell, Number)).
nanro_spare(Region, Number, Spots - Number) :- nanro_count(Region, Number), Spots = #count { Cell : nanro_spot(Region, Number, Cell) }.

% Gap in a square (3): {Region} can leave out only one of {Spot...}, and that one must keep {Square} from being full. So {so}.
so(value(Cell, Number)) :- nanro_spare(Region, Number, 1), nanro_spot(Region, Number, Some), in_square(Square, Some), not nanro_filled(Some),
    nanro_spot(Region, Number, Other) : in_square(Square, Other), not nanro_filled(Other); nanro_spot(Region, Number, Cell), not in_square(Square, Cell).
see(spot) :- nanro_spot(Region, _, Spot), not nanro_filled(Spot).
see(empty(Own)) :- in_square(Square, Own).
see(value(Cell, Number)) :- nanro_count(Region, Number), nanro_region(Region, Cell).

% Too close to a region (3): A {Number} in {Cell} would leave {Region} too few cells for its own. So {so}.
so_not(value(Cell, Number)) :- nanro_spare(Region, Number, Spare), nanro_spot(Region, Number, Near), nanro_border(Near, Cell),
    #count { Other : nanro_border(Cell, Other), nanro_spot(Region, Number, Other) } > Spare.
see(value(Other, Number)) :- nanro_region(Region, Other).
