corner_sides(corner(First), (area_border(First, Second); area_border(Second, Third); area_border(Fourth, Third); area_border(First, Fourth))) :-
    quad(First, Second, Third, Fourth).
box_build(Source, ((Top, Left), (Bottom, Right)), Bottom-Top - (Right-Left)) :- clue_box(Source, ((Top, Left), (Bottom, Right)), _).
signed_box(Source, Box, square) :- box_build(Source, Box, 0).
signed_box(Source, Box, wide) :- box_build(Source, Box, Taller), Taller < 0.
signed_box(Source, Box, tall) :- box_build(Source, Box, Taller), Taller > 0.

#program technique.

sized_box(Source, Box) :- printed(cell(Source), Sign), signed_box(Source, Box, Sign).

% No four at a point (1): Three borders meet at {Corner}, and four rectangles never do. So {so}.
so_not(Border) :- corner_sides(Corner, Border), #count { Each : corner_sides(Corner, Each), sure(Each) } = 3.
see(Border) :- corner_sides(Corner, Border), sure(Border).

% Two clues (1): A rectangle holds only one clue, so borders part the clues that share a side.
so(Border) :- source(Cell), border_at(Cell, Other, Border), source(Other).

corner_walls(Corner, Walls) :- corner_sides(Corner, _), Walls = #count { Each : corner_sides(Corner, Each), sure(Each) }.
level_side(area_border((Row, Column), (Below, Column))) :- sure(area_border((Row, Column), (Below, Column))).
bent_at(Corner) :- corner_walls(Corner, 2), #count { Each : corner_sides(Corner, Each), sure(Each), level_side(Each) } = 1.

% A border goes on (2): Two borders meet at an angle at {Corner}, and no rectangle bends round it. So {so}.
so(Border) :- bent_at(Corner), corner_sides(Corner, Joined), not may(Joined), corner_sides(Corner, Border).
see(Border) :- corner_sides(Corner, Border), sure(Border).

% Only way out (2): {Cell} has no clue, and can join a rectangle on only one side. So {so}.
so_not(Border) :- cell(Cell), not source(Cell), border_at(Cell, _, Border), #count { Each : border_at(Cell, _, Each), not sure(Each) } = 1.
see(Border) :- border_at(Cell, _, Border), sure(Border).

% Lonely cell (3): {~Source} No other clue's rectangle fits over {Cell}, so that of {Clue} covers this cell and all between them.
so_not(area_border((Y, X), (V, U))) :- sole_cover(Source, Cell), box_owner(Source, Clue), Source = (Row, Column), Cell = (R, C),
    unsure(area_border((Y, X), (V, U))), (Y-Row) * (Y-R) <= 0, (V-Row) * (V-R) <= 0, (X-Column) * (X-C) <= 0, (U-Column) * (U-C) <= 0.
see(Thing) :- cover_sees(Cell, Thing).

% Sure side (3): {~Source} {Clue} has room for only two rectangles. With either of them, {so}.
so(Border) :- open_boxes(Source, 2), box_owner(Source, Clue), surely_covers(Source, Cell), border_at(Cell, Other, Border), not may_cover(Source, Other).
see(Thing) :- owner_sees(Source, Thing).
