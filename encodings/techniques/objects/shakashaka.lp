% A triangle is named by the corner that it fills.

triangle_side("NW", (north; west); "NE", (north; east); "SE", (south; east); "SW", (south; west)).
counted_by(cell(Wall), Cell) :- given(cell(Wall), _), adjacent(Wall, Cell), floor(Cell).

% Round a grid point, the white wedges are bits. Each of its four cells has two, and a black cell has none.
quarter(Quarter) :- wedge(_, Quarter, _).
shows((Row-Down, Column-Right), (Down, Right), empty((Row, Column)), Bits) :- floor((Row, Column)), quarter((Down, Right)),
    Bits = #sum { 2**Wedge : wedge(Wedge, (Down, Right), _) }.
shows((Row-Down, Column-Right), (Down, Right), value((Row, Column), Corner), Bits) :- floor((Row, Column)), quarter((Down, Right)),
    triangle_side(Corner, _), Bits = #sum { 2**Wedge : wedge(Wedge, (Down, Right), Side), not triangle_side(Corner, Side) }.
dark_quarter(Point, Quarter) :- shows(Point, _, _, _), quarter(Quarter), not shows(Point, Quarter, _, _).

% Each stretch of white wedges makes a right angle, a straight line or a full turn.
white_for(Bits, Start, 0) :- Bits = 0..254, Start = 0..7, Bits & 2**Start = 0.
white_for(Bits, Start, Wedges+1) :- white_for(Bits, Start, Wedges), Bits & 2**((Start+Wedges+1) \ 8) != 0.
bad_angle(Bits) :- white_for(Bits, Start, Wedges), not white_for(Bits, Start, Wedges+1), Wedges = (1; 3; 5..7).
good_angles(Bits & 192, Bits & 3, Bits & 12, Bits & 48) :- Bits = 0..255, not bad_angle(Bits).

#program technique.

is_triangle(Cell) :- floor(Cell), not may(empty(Cell)).
triangles_lacking(Clue, Count - Has) :- printed(Clue, Count), Has = #count { Cell : counted_by(Clue, Cell), is_triangle(Cell) }.
may_be_triangle(Clue, Cell) :- counted_by(Clue, Cell), unsure(empty(Cell)).

% Enough triangles (1): {Clue} allows no further triangle beside it, so {so}.
so(empty(Cell)) :- triangles_lacking(Clue, 0), may_be_triangle(Clue, Cell).
see(Cell) :- counted_by(Clue, Cell), is_triangle(Cell).

% All need triangles (1): {Clue} needs a triangle in each cell beside it that can still take one, so {so}.
so_not(empty(Cell)) :- triangles_lacking(Clue, Lack), #count { Other : may_be_triangle(Clue, Other) } = Lack, may_be_triangle(Clue, Cell).
see(Cell) :- counted_by(Clue, Cell), sure(empty(Cell)).

% At either end, a slanted side runs on in the next cell or turns a corner.
slope_goes((Row, Column), Corner, value((Row+Down, Column+Right), Corner), value((Row+TurnDown, Column+TurnRight), Turned)) :-
    may(value((Row, Column), Corner)), slope_end(Corner, (Down, Right), (TurnDown, TurnRight), Turned).

% Slope goes on (1): The slanted side in {Cell} must run straight on or turn at a right angle, and at one end only one of these is possible. So {so}.
so(Straight) :- sure(value(Cell, Corner)), slope_goes(Cell, Corner, Straight, Turn), not may(Turn).
so(Turn) :- sure(value(Cell, Corner)), slope_goes(Cell, Corner, Straight, Turn), not may(Straight).

slope_is_stuck(Cell, Corner) :- slope_goes(Cell, Corner, Straight, Turn), not may(Straight), not may(Turn).
slope_is_free(Cell, Corner) :- unsure(value(Cell, Corner)), not slope_is_stuck(Cell, Corner).
slope_rests(Cell, Atom) :- slope_is_stuck(Cell, Corner), slope_goes(Cell, Corner, Straight, Turn), not may(Straight), not may(Turn), Atom = (Straight; Turn).

% No room for a triangle (1): A slanted side must run straight on or turn at a right angle, at both of its ends. None in {Cell} could, so {so}.
so(empty(Cell)) :- slope_is_stuck(Cell, _), not slope_is_free(Cell, _).
see(Cell).
see(Atom) :- slope_rests(Cell, Atom).

% Only one slope (1): {Cell} has a triangle. Its slanted side must run straight on or turn at a right angle at both ends, which only one can: {so}.
so(value(Cell, Corner)) :- is_triangle(Cell), slope_is_free(Cell, Corner), slope_is_stuck(Cell, _), #count { Own : slope_is_free(Cell, Own) } = 1.
see(Cell).
see(Atom) :- slope_rests(Cell, Atom).

% Slope with no way on (2): A slanted side must run straight on or turn at a right angle, at both of its ends. There is no room for that, so {so}.{~Cell}
so_not(value(Cell, Corner)) :- slope_goes(Cell, Corner, Straight, Turn), not may(Straight), not may(Turn).

point_open(Point) :- unsure(Atom), shows(Point, _, Atom, _).
point_may(Point, Quarter, Bits) :- point_open(Point), shows(Point, Quarter, Atom, Bits), may(Atom).
point_may(Point, Quarter, 0) :- point_open(Point), dark_quarter(Point, Quarter).
point_top(Point, A, B) :- point_may(Point, (0,0), A), point_may(Point, (0,1), B).
point_way(Point, A, B, C, D) :- point_top(Point, A, B), good_angles(A, B, C, D), point_may(Point, (1,1), C), point_may(Point, (1,0), D).
point_allows(Point, (0,0), A; Point, (0,1), B; Point, (1,1), C; Point, (1,0), D) :- point_way(Point, A, B, C, D).

% Right angles only (2): At {Where}, a white area must make a right angle or run straight on. With what can stand round that point, {so}.
so_not(Atom) :- point_open(Point), shows(Point, Quarter, Atom, Bits), not point_allows(Point, Quarter, Bits), Where = corner(Point).
see(Cell) :- Where = corner(Point), shows(Point, _, empty(Cell), _).
