% Out: line_way(Cell, Direction, Next, Link), each step both ways; lines_at(Cell, Drawn, Open), for a cell with open ways;
%      no_crossing(Cell), where one way is ruled out.

line_way(Cell, (Down, Right), Next, link(Cell, Next); Next, (-Down, -Right), Cell, link(Cell, Next)) :-
    possible(link(Cell, Next)), axis((Down, Right)), next(Cell, (Down, Right), Next).

#program technique.

open_cell(Cell) :- line_way(Cell, _, _, Link), unsure(Link).
lines_at(Cell, Drawn, Open) :- open_cell(Cell),
    Drawn = #count { Link : line_way(Cell, _, _, Link), sure(Link) }, Open = #count { Link : line_way(Cell, _, _, Link), unsure(Link) }.
no_crossing(Cell) :- walkable(Cell), #count { Link : line_way(Cell, _, _, Link), may(Link) } < 4.

% No branch (1): {Cell} has two lines and no room for a crossing, so {so}.
so_not(Link) :- lines_at(Cell, 2, 1), line_way(Cell, _, _, Link).
see(Link) :- line_way(Cell, _, _, Link).

% Third line (1): Three lines meet at {Cell}. Lines never branch, so two cross there, and {so}.
so(Link) :- lines_at(Cell, 3, 1), line_way(Cell, _, _, Link).
see(Link) :- line_way(Cell, _, _, Link).

% Only way on (1): From {Cell}, the line has only one way to go on, so {so}.
so(Link) :- lines_at(Cell, 1, 1), line_way(Cell, _, _, Link).
see(Link) :- line_way(Cell, _, _, Link).

% Only two ways (1): A line must pass {Cell}, which has only two ways left, so {so}.
so(Link) :- lines_at(Cell, 0, 2), line_way(Cell, _, _, Link).
see(Link) :- line_way(Cell, _, _, Link).
