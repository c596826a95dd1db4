% The steps of a dot's piece come in pairs, one on each side. A step that the grid lacks is `none`.

dot_at(mark(mid_loop, At), At) :- given(mark(mid_loop, At), _).
half_cell(Dot, Direction, 0, Cell) :- dot_at(Dot, At), halves(At, Cell, Direction, _, _).
half_cell(Dot, Direction, Step+1, Next) :- half_cell(Dot, Direction, Step, Cell), next(Cell, Direction, Next).
half_step(Dot, Direction, Step+1, Link) :- half_cell(Dot, Direction, Step, Cell), next(Cell, Direction, Next), loop_way(Cell, Next, Link).
half_step(Dot, Direction, Step+1, none) :- half_cell(Dot, Direction, Step, Cell), not next(Cell, Direction, _).
mirrored(Dot, (|Down|, |Right|), Step, Link, Image) :- half_step(Dot, (Down, Right), Step, Link), half_step(Dot, (-Down, -Right), Step, Image).

#program technique.

must_visit(Cell, Dot) :- printed(Dot, _), dot_at(Dot, (Cell, Cell)).

% Dot on a side (1): The loop goes through {Dot}, so {so}.
so(link(Cell, Other)) :- printed(Dot, _), dot_at(Dot, (Cell, Other)), Cell != Other.

matched(Dot, Axis, 0) :- printed(Dot, _), mirrored(Dot, Axis, 1, _, _).
matched(Dot, Axis, Step+1) :- matched(Dot, Axis, Step), mirrored(Dot, Axis, Step+1, Link, _), sure(Link).
matched_by(Dot, Link) :- matched(Dot, Axis, Step), mirrored(Dot, Axis, Step, Link, _), sure(Link).

% Just as far (1): The loop runs equally far on both sides of {Dot}, so {so}.
so(Link) :- matched(Dot, Axis, Step), mirrored(Dot, Axis, Step, Link, _).
see(Link) :- matched_by(Dot, Link).

starts_at_dot(Dot, 0) :- dot_at(Dot, (Cell, Cell)).

% No way across (1): A line at {Link} would have to go straight on through {Dot}, but there is no way out on the other side. So {so}.
so_not(Link) :- starts_at_dot(Dot, 0), printed(Dot, _), mirrored(Dot, _, 1, Link, Image), not may(Image).
see(Image) :- mirrored(Dot, _, 1, Link, Image), never(Image).

% No further (1): On one side of {Dot}, the loop can go no further. It runs equally far on the other, so {so}.
so_not(Link) :- matched(Dot, Axis, Step), not starts_at_dot(Dot, Step), mirrored(Dot, Axis, Step+1, Link, Image), not may(Image).
see(Link) :- matched_by(Dot, Link).
see(Image) :- matched(Dot, Axis, Step), mirrored(Dot, Axis, Step+1, _, Image), never(Image).

% A dot further along the same line would lie on the same piece.
rival_dot(Dot, Axis, Step, Link, Rival) :- matched(Dot, Axis, Step), mirrored(Dot, Axis, Step+1, Link, _), unsure(Link),
    dot_at(Rival, (First, Last)), printed(Rival, _), Rival != Dot, half_cell(Dot, Direction, Step+1, Cell), half_step(Dot, Direction, Step+1, Link),
    Cell = (First; Last), dot_axis((First, Last), Axis).

% Two dots (2): A line at {Link} would put {Dot} and {Rival} on one straight piece, which has only one middle. So {so}.
so_not(Link) :- rival_dot(Dot, _, _, Link, Rival).
see(Line) :- matched_by(Dot, Line).
