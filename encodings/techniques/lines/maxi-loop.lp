inner_way(Cell, Other, Link) :- loop_way(Cell, Other, Link), region(Cell, Region), region(Other, Region),
    not inner_border(Region, Cell, Other), not inner_border(Region, Other, Cell).

% A route is a chain of cells in a small region that is as long as its number.
route_wanted(Number, Region, Cells) :- given(cell(Number), Cells), not modified_clue(cell(Number)), Cells > 1, region(Number, Region), { region(Cell, Region) } 9.
chain_of(Region, (Cell,), Cell, Cell, 1) :- route_wanted(_, Region, _), region(Cell, Region).
chain_of(Region, (Chain, Next), First, Next, Cells+1) :- chain_of(Region, Chain, First, Last, Cells), route_wanted(_, Region, Most), Cells < Most,
    inner_way(Last, Next, _), chain_lacks(Chain, Next).
chain_lacks((Cell,), Other) :- chain_of(Region, (Cell,), _, _, _), region(Other, Region), Other != Cell.
chain_lacks((Chain, Last), Other) :- chain_of(_, (Chain, Last), _, _, _), chain_lacks(Chain, Other), Other != Last.
% A loop that lies in a single region never leaves it.
route(Number, Route) :- route_wanted(Number, Region, Cells), chain_of(Region, Route, First, Last, Cells), First < Last, region(_, Other), Other != Region.
route_part(Route, Route) :- route(_, Route).
route_part(Route, Chain) :- route_part(Route, (Chain, _)).
route_step(Route, Link) :- route_part(Route, (Chain, Next)), chain_of(_, Chain, _, Last, _), loop_way(Last, Next, Link).
route_end(Route, (First; Last)) :- route(_, Route), chain_of(_, Route, First, Last, _).
route_exit(Route, Cell, Link) :- route_end(Route, Cell), loop_way(Cell, _, Link), not inner_way(Cell, _, Link).
route_bars(Route, Link) :- route_part(Route, Chain), chain_of(_, Chain, _, Cell, _), loop_way(Cell, _, Link), not route_step(Route, Link), not route_exit(Route, _, Link).
chain_words((Cell,), Cell) :- route_part(_, (Cell,)).
chain_words((Chain, Next), words(Words, "to", Next)) :- route_part(_, (Chain, Next)), chain_words(Chain, Words).
region_way(Number, Link) :- route_wanted(Number, Region, _), region(Cell, Region), loop_way(Cell, _, Link).

#program technique.

% The cells of a visit so far, from one where it may go on.
limited(Cell, cell(Number), Most) :- printed(cell(Number), Most), region(Number, Region), region(Cell, Region), free_way(Cell, _, _).
visit_cell(Cell, Cell) :- limited(Cell, _, _).
visit_cell(Start, Other) :- visit_cell(Start, Cell), inner_way(Cell, Other, Link), sure(Link).
too_long(Clue, Cell, Other, Link) :- limited(Cell, Clue, Most), inner_way(Cell, Other, Link), unsure(Link), Cell < Other,
    #count { Each : visit_cell(Cell, Each); Each : visit_cell(Other, Each) } > Most.

% Visit too long (1): A line at {Link...or} would make a visit longer than {Clue} allows, so {so}.
so_not(Link) :- too_long(Clue, _, _, Link).
see(Line) :- too_long(Clue, Cell, Other, _), visit_cell((Cell; Other), Each), inner_way(Each, _, Line), sure(Line).

route_tried(Number, Route) :- printed(cell(Number), _), route(Number, Route).
exits_left(Route, Cell, Exits) :- route_tried(_, Route), route_end(Route, Cell), Exits = #count { Link : route_exit(Route, Cell, Link), may(Link) }.
route_fails(Route) :- route_tried(_, Route), route_step(Route, Link), not may(Link).
route_fails(Route) :- route_tried(_, Route), route_bars(Route, Link), sure(Link).
route_fails(Route) :- exits_left(Route, _, 0).
route_fails(Route) :- route_tried(_, Route), chain_lacks(Route, Cell), #count { Link : loop_way(Cell, _, Link), may(Link), not route_bars(Route, Link) } < 2.
route_fits(Number, Route) :- route_tried(Number, Route), not route_fails(Route).
routes_left(Number, Routes) :- route_fits(Number, _), Routes = #count { Route : route_fits(Number, Route) }.
route_draws(Route, Link) :- route_fits(_, Route), route_step(Route, Link).
route_draws(Route, Link) :- exits_left(Route, Cell, 1), route_exit(Route, Cell, Link).
routes_give(Number, Link, yes) :- routes_left(Number, _), region_way(Number, Link), unsure(Link), route_draws(Route, Link) : route_fits(Number, Route).
routes_give(Number, Link, no) :- routes_left(Number, _), region_way(Number, Link), unsure(Link), route_bars(Route, Link) : route_fits(Number, Route).

% Few routes (3): One visit has as many cells as {Clue} says, and leaves the other cells a way through. It can only run {Words...or}. So {so}.
so(Link) :- routes_left(Number, 1..3), routes_give(Number, Link, yes), Clue = cell(Number).
so_not(Link) :- routes_left(Number, 1..3), routes_give(Number, Link, no), Clue = cell(Number).
see(Link) :- Clue = cell(Number), region_way(Number, Link).
see(route) :- Clue = cell(Number), route_fits(Number, Route), chain_words(Route, Cells), Words = words("from", Cells).

% Common to all routes (4): One visit has as many cells as {Clue} says, and leaves the other cells a way through. It has {Routes} routes, and with each, {so}.
so(Link) :- routes_left(Number, Routes), Routes > 3, routes_give(Number, Link, yes), Clue = cell(Number).
so_not(Link) :- routes_left(Number, Routes), Routes > 3, routes_give(Number, Link, no), Clue = cell(Number).
see(Link) :- Clue = cell(Number), region_way(Number, Link).
