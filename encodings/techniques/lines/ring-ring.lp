#program technique.

drawn_way(Cell, Direction) :- line_way(Cell, Direction, _, Link), sure(Link).
way_left(Cell, Direction) :- line_way(Cell, Direction, _, Link), may(Link).
sure_corner(Cell, One, Two) :- drawn_way(Cell, One), square_to(One, Two), drawn_way(Cell, Two), no_crossing(Cell).

% A side as far as it is drawn from a corner.
side_drawn(Corner, One, Two, Next) :- sure_corner(Corner, One, Two), line_way(Corner, One, Next, _).
side_drawn(Corner, One, Two, Next) :- side_drawn(Corner, One, Two, Cell), line_way(Cell, One, Next, Link), sure(Link).

% No zigzag (2): The side from the corner at {Corner} has come to {Cell}, where nothing can cross. A rectangle could not turn outwards there, so {so}.
so_not(Link) :- side_drawn(Corner, One, (Down, Right), Cell), no_crossing(Cell), line_way(Cell, (-Down, -Right), _, Link).
see(Link) :- line_way((Corner; Cell), _, _, Link).
see(Link) :- side_drawn(Corner, One, _, Cell), side_drawn(Corner, One, _, Each), line_way(Each, One, _, Link), sure(Link).

% The sides that could still be drawn. One cannot pass a line that would be left to end at it.
blocks(Cell, Way) :- drawn_way(Cell, (Down, Right)), not way_left(Cell, (-Down, -Right)), square_to((Down, Right), Way).
side_runs(Cell, (Down, Right), 1, Next) :- line_way(Cell, (Down, Right), Next, Link), may(Link), not drawn_way(Cell, (-Down, -Right)).
side_runs(Start, Way, Steps+1, Next) :- side_runs(Start, Way, Steps, Cell), not blocks(Cell, Way), line_way(Cell, Way, Next, Link), may(Link).
side_fits(Start, Way, Steps, End) :- side_runs(Start, Way, Steps, End), not drawn_way(End, Way).

% A rectangle through a sure corner is named by the far one.
rectangle(Corner, Far, (One, Wide), (Two, Tall), A, B) :- sure_corner(Corner, One, Two), One < Two,
    side_fits(Corner, One, Wide, A), side_fits(Corner, Two, Tall, B), side_fits(A, Two, Tall, Far), side_fits(B, One, Wide, Far).
rectangle_side(Corner, Far, (Corner; B), One, Wide; Corner, Far, (Corner; A), Two, Tall) :- rectangle(Corner, Far, (One, Wide), (Two, Tall), A, B).
rectangle_says(Corner, Far, Link, yes) :- rectangle_side(Corner, Far, Start, (Down, Right), Steps), side_runs(Start, (Down, Right), 1..Steps, Cell),
    line_way(Cell, (-Down, -Right), _, Link), unsure(Link).
rectangle_says(Corner, Far, Link, no) :- rectangle_side(Corner, Far, Start, Way, Steps), side_runs(Start, Way, Steps, End), line_way(End, Way, _, Link), unsure(Link).
rectangle_says(Corner, Far, Link, no) :- rectangle_side(Corner, Far, Start, (Down, Right), _), line_way(Start, (-Down, -Right), _, Link), unsure(Link).
far_corner(Corner, Far) :- rectangle(Corner, Far, _, _, _, _).
rectangles_say(Corner, Count, Link, Verdict) :- rectangle_says(Corner, _, Link, Verdict), Count = #count { Far : far_corner(Corner, Far) },
    rectangle_says(Corner, Each, Link, Verdict) : far_corner(Corner, Each).
within_reach(Corner, (Row+R-Top, Column+C-Left)) :- rectangles_say(Corner, _, _, _), Corner = (Top, Left), sure_corner(Corner, One, Two), One < Two,
    reach_of(Corner, One, (Row, Column)), reach_of(Corner, Two, (R, C)).
reach_of(Corner, Way, (Corner; Cell)) :- sure_corner(Corner, Way, _), side_runs(Corner, Way, _, Cell).
rectangle_sees(Corner, Link) :- within_reach(Corner, Cell), line_way(Cell, _, _, Link), not unsure(Link).

% Only one rectangle (2): The rectangle with a corner at {Corner} can have its opposite corner only at {Far...}. Any other would run into a black cell or a closed way,
% or meet a line without crossing it. So {so}.
so(Link) :- rectangles_say(Corner, 1, Link, yes).
so_not(Link) :- rectangles_say(Corner, 1, Link, no).
see(Link) :- rectangle_sees(Corner, Link).
see(corner) :- far_corner(Corner, Far).

% Few rectangles (3): The rectangle with a corner at {Corner} has its opposite corner at {Far...or}. Any other would run into a black cell or a closed way,
% or meet a line without crossing it. In each case, {so}.
so(Link) :- rectangles_say(Corner, 2..3, Link, yes).
so_not(Link) :- rectangles_say(Corner, 2..3, Link, no).
see(Link) :- rectangle_sees(Corner, Link).
see(corner) :- far_corner(Corner, Far).

% Many rectangles (4): The rectangle with a corner at {Corner} has its opposite corner at {Far...or}. Any other would run into a black cell or a closed way,
% or meet a line without crossing it. In each case, {so}.
so(Link) :- rectangles_say(Corner, 4..10, Link, yes).
so_not(Link) :- rectangles_say(Corner, 4..10, Link, no).
see(Link) :- rectangle_sees(Corner, Link).
see(corner) :- far_corner(Corner, Far).

% All rectangles that still fit, by their top left and bottom right corners.
ring((Corner, Far), A, B) :- side_fits(Corner, (0,1), Wide, A), side_fits(Corner, (1,0), Tall, B), side_fits(A, (1,0), Tall, Far), side_fits(B, (0,1), Wide, Far).
ring_line(Ring, link((Row, Column), (Row, Column+1))) :- ring(Ring, _, _), Ring = ((Top, Left), (Bottom, Right)), Row = (Top; Bottom), Column = Left..Right-1.
ring_line(Ring, link((Row, Column), (Row+1, Column))) :- ring(Ring, _, _), Ring = ((Top, Left), (Bottom, Right)), Column = (Left; Right), Row = Top..Bottom-1.

% No rectangle (3): No rectangle can run along {Link...or}. Each would run into a black cell or a closed way, or meet a line without crossing it.
so_not(Link) :- line_way(_, _, _, Link), unsure(Link), not ring_line(_, Link).
see(grid).

rings_along(Line, Count) :- line_way(_, _, _, Line), sure(Line), Count = #count { Ring : ring_line(Ring, Line) }.

% Rectangles along a line (4): {Count} [rectangle|rectangles] could still run along {Line}. With each, {so}.
so(Link) :- rings_along(Line, Count), Count <= 10, ring_line(One, Line), ring_line(One, Link), unsure(Link), ring_line(Ring, Link) : ring_line(Ring, Line).
see(grid).

ring_over(Ring, Cell) :- lines_at(Cell, 0, _), line_way(Cell, _, _, Link), ring_line(Ring, Link).
rings_over(Cell, Count) :- lines_at(Cell, 0, _), Count = #count { Ring : ring_over(Ring, Cell) }.

% Rectangles through a cell (4): {Cell} needs a line, and {Count} [rectangle|rectangles] could still pass there. With each, {so}.
so(Link) :- rings_over(Cell, Count), Count <= 10, ring_over(One, Cell), ring_line(One, Link), unsure(Link), ring_line(Ring, Link) : ring_over(Ring, Cell).
see(grid).
