quad_side(corner(First), (First, Second; Second, Third; Third, Fourth; Fourth, First)) :- quad(First, Second, Third, Fourth).

#program technique.

known_joined(Cell, Other) :- equal_beside(Cell, Other).
known_parted(Cell, Other; Other, Cell) :- written_size(Cell, Size), adjacent(Cell, Other), written_size(Other, Different), Different != Size.
known_parted(Cell, Other; Other, Cell) :- written_size(Cell, Size), adjacent(Cell, Other), blank_cell(Other), overfills(Other, Size).
known_parted(Cell, Other; Other, Cell) :- written_size(Cell, Size), adjacent(Cell, Other), blank_cell(Other), never(value(Other, Size)).
open_side(Corner, Cell, Other; Corner, Other, Cell) :- quad_side(Corner, (Cell, Other)), not known_joined(Cell, Other), not known_parted(Cell, Other).
last_side(Corner, Cell, Blank, Size, Borders \ 2) :- open_side(Corner, Cell, Blank), written_size(Cell, Size), #count { A, B : open_side(Corner, A, B) } = 2,
    Borders = #count { A, B : quad_side(Corner, (A, B)), known_parted(A, B) }.
corner_sees(Corner, value(Cell, Size)) :- last_side(Corner, _, _, _, _), quad_side(Corner, (Cell, _)), quad_side(Corner, (Other, _)), written_size(Other, Size).
corner_sees(Corner, value(Member, Size)) :- last_side(Corner, _, _, _, _), quad_side(Corner, (Cell, _)), equal_patch_cell(Cell, Size, Member).

% No three at a point (2): Were {Blank} apart from the {Size} at {Cell}, three areas would meet at {Corner}, and two colours would not do. So {so}.
so(value(Blank, Size)) :- last_side(Corner, Cell, Blank, Size, 0).
see(Thing) :- corner_sees(Corner, Thing).

% Four at a point (2): Three areas never meet at a point, since two colours would not do. So the borders at {Corner} keep {Blank} from the {Size} at {Cell}.
so_not(value(Blank, Size)) :- last_side(Corner, Cell, Blank, Size, 1).
see(Thing) :- corner_sees(Corner, Thing).
