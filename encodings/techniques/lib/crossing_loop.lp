#program technique.

% Two ways of a cell follow each other on the loop, if both are drawn.
follows(Cell, One, Two) :- line_way(Cell, (Down, Right), _, One), line_way(Cell, (-Down, -Right), _, Two).
follows(Cell, One, Two) :- no_crossing(Cell), line_way(Cell, _, _, One), line_way(Cell, _, _, Two), One != Two.

% The loop is followed from each cell with open ways, along each of its lines.
trail((Start, Link), Next, Link) :- open_cell(Start), line_way(Start, _, Next, Link), sure(Link).
trail(Trail, Next, Link) :- trail(Trail, Cell, Last), follows(Cell, Last, Link), sure(Link), line_way(Cell, _, Next, Link).
closing(link(Start, End), (Start, First)) :- trail((Start, First), End, Last), unsure(link(Start, End)), follows(Start, First, link(Start, End)),
    follows(End, Last, link(Start, End)).
closing(Start, (Start, First)) :- trail((Start, First), Start, Last), First < Last, lines_at(Start, 2, 2).
leaves_out(Way, (Start, First), Rest) :- closing(Way, (Start, First)),
    Rest = #min { Cell : walkable(Cell), Cell != Start, not trail((Start, First), Cell, _) }, Rest != #sup.
trail_sees(Way, Link) :- closing(Way, (Start, First)), trail((Start, First), Cell, _), line_way((Cell; Start), _, _, Link), not unsure(Link).

% Closing too early (2): A line at {Link} would close a loop that leaves out {Rest}. There is only one loop, so {so}.
so_not(Link) :- leaves_out(Link, _, Rest), unsure(Link).
see(Way) :- trail_sees(Link, Way).

% Cross or close (4): If the two lines at {Cell} were joined, they would close a loop that leaves out {Rest}. So they cross there, and {so}.
so(Link) :- leaves_out(Cell, _, Rest), line_way(Cell, _, _, Link).
see(Way) :- trail_sees(Cell, Way).
