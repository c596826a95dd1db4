#include "../lib/region_doors.lp".

number_counts(Cell, Other) :- given(cell(Cell), _), region(Cell, Region), region(Other, Region).
across_border(Cell, Other; Other, Cell) :- region_door(_, Cell, Other).
across_any_border(Cell, Other) :- across_border(Cell, Other).
across_any_border(Cell, Other; Other, Cell) :- inner_border(_, Cell, Other).
doors_optional(region(Region)) :- option(optional_regions), region(_, Region).

% A route is one pass through a small region, as a chain of its cells.
small_region(Region) :- not option(optional_regions), region(_, Region), { region(Cell, Region) } 8.
chain_of(Region, (Cell,), Cell, Cell, 1) :- small_region(Region), region(Cell, Region).
chain_of(Region, (Chain, Next), First, Next, Cells+1) :- chain_of(Region, Chain, First, Last, Cells), loop_way(Last, Next, _), region(Next, Region),
    chain_lacks(Chain, Next).
chain_lacks((Cell,), Other) :- chain_of(Region, (Cell,), _, _, _), region(Other, Region), Other != Cell.
chain_lacks((Chain, Last), Other) :- chain_of(_, (Chain, Last), _, _, _), chain_lacks(Chain, Other), Other != Last.
route(Region, Route, Cells) :- chain_of(Region, Route, First, Last, Cells), First <= Last, across_border(First, _), across_border(Last, _).
route_end(Route, (First; Last)) :- route(_, Route, _), chain_of(_, Route, First, Last, _).
route_part(Route, Route) :- route(_, Route, _).
route_part(Route, Chain) :- route_part(Route, (Chain, _)).
route_step(Route, Link) :- route_part(Route, (Chain, Next)), chain_of(_, Chain, _, Last, _), loop_way(Last, Next, Link).
route_skips(Route, Cell) :- route(_, Route, _), chain_lacks(Route, Cell).
route_exits(Route, Cell, 1 + 1 / Cells) :- route_end(Route, Cell), route(_, Route, Cells).
chain_words((Cell,), Cell) :- route_part(_, (Cell,)).
chain_words((Chain, Next), words(Words, "to", Next)) :- route_part(_, (Chain, Next)), chain_words(Chain, Words).
region_way(Region, Link) :- small_region(Region), region(Cell, Region), loop_way(Cell, _, Link).

#program technique.

missed_cell(Cell) :- cell(Cell), not on_line(Cell), not free_way(Cell, _, _).
undecided_cell(Cell) :- free_way(Cell, _, _), not on_line(Cell).
cells_lacking(Cell, Count - Visited) :- printed(cell(Cell), Count), Visited = #count { Other : number_counts(Cell, Other), on_line(Other) }.
needs_every_cell(Cell) :- cells_lacking(Cell, Lacking), Lacking = #count { Other : number_counts(Cell, Other), undecided_cell(Other) }.

% Full number (1): The loop already visits as many cells of the region as {Clue} says, so {so}.
so_not(Link) :- cells_lacking(Cell, 0), Clue = cell(Cell), number_counts(Cell, Other), undecided_cell(Other), free_way(Other, _, Link).
see(Link) :- Clue = cell(Cell), number_counts(Cell, Other), line_to(Other, _, Link).

% Hungry number (1): {Clue} needs all the cells of its region that the loop can still visit. {Other} has only two ways left, so {so}.
so(Link) :- needs_every_cell(Cell), Clue = cell(Cell), number_counts(Cell, Other), two_way_point(Other), free_way(Other, _, Link).
see(Link) :- Clue = cell(Cell), number_counts(Cell, Missed), missed_cell(Missed), loop_way(Missed, _, Link).
see(Link) :- loop_way(Other, _, Link).

% Border inside a region (1): A line at {Link} would leave {Place} and enter it again. The loop enters it only once, so {so}.
so_not(Link) :- inner_border(Region, Cell, Other), Link = link(Cell, Other), Place = region(Region), not option(optional_regions),
    region(_, Another), Another != Region.

% Across from a gap (1): The loop misses {Missed}, so it visits {Cell} across the border. That has only two ways left, so {so}.
so(Link) :- missed_cell(Missed), across_any_border(Missed, Cell), two_way_point(Cell), free_way(Cell, _, Link).
see(Link) :- loop_way((Missed; Cell), _, Link).

% Both or neither (3): {Cell} has only two ways left, and one is from {Other} across the border. If the loop missed {Cell}, it could not pass {Other} either.
% It must visit one of them, so {so}.
so(Link) :- two_way_point(Cell), across_any_border(Cell, Other), two_way_point(Other), free_way(Cell, Other, _), free_way(Cell, _, Link).
see(Link) :- loop_way((Cell; Other), _, Link).

% The stretch of the loop within a region, from a loose end.
stretch(End, End) :- loose_end(End).
stretch(End, Other) :- stretch(End, Cell), line_to(Cell, Other, _), not across_border(Cell, Other).
stretch_door(End, Link) :- stretch(End, Cell), line_to(Cell, Other, Link), across_border(Cell, Other).
stretch_short(End, cell(Cell)) :- stretch_door(End, _), printed(cell(Cell), Count), number_counts(Cell, End), #count { Each : stretch(End, Each) } < Count.
stretch_apart(End, Other) :- stretch_door(End, _), region(End, Region), Other = #min { Each : region(Each, Region), on_line(Each), not stretch(End, Each) }, Other != #sup.

% Leaving too early (3): The loop passes through a region only once. If it left at {End}, it would have too few cells there for {Clue}. So {so}.
so_not(Link) :- stretch_short(End, Clue), across_border(End, Other), free_way(End, Other, Link).
see(Link) :- stretch(End, Cell), line_to(Cell, _, Link).

% Leaving too early (3): The loop passes through a region only once. If it left at {End}, it could not come back for the line in {Rest}. So {so}.
so_not(Link) :- stretch_apart(End, Rest), across_border(End, Other), free_way(End, Other, Link).
see(Link) :- stretch(End, Cell), line_to(Cell, _, Link).
see(Link) :- line_to(Rest, _, Link).

% Straight out again (3): If the loop came into {Cell} and left its region at once, it would have too few cells there for {Clue}.
% So it takes the only way within the region: {so}.
so(Link) :- needs_every_cell(Number), Clue = cell(Number), printed(Clue, Count), Count > 1, number_counts(Number, Cell), free_way(Cell, Other, Link),
    not across_border(Cell, Other), #count { Each : loop_way(Cell, Each, Way), may(Way), not across_border(Cell, Each) } = 1.
see(Link) :- Clue = cell(Number), number_counts(Number, Missed), missed_cell(Missed), loop_way(Missed, _, Link).
see(Link) :- loop_way(Cell, _, Link).

open_region(Region) :- region_way(Region, Link), unsure(Link).
region_number(Region, cell(Cell), Count) :- printed(cell(Cell), Count), region(Cell, Region).
route_tried(Region, Route) :- open_region(Region), route(Region, Route, Cells), region_number(Region, _, Cells).
route_tried(Region, Route) :- open_region(Region), route(Region, Route, _), not region_number(Region, _, _).
exit_may(Cell, Link) :- across_border(Cell, Other), loop_way(Cell, Other, Link), may(Link).
exits_left(Cell, Exits) :- across_border(Cell, _), Exits = #count { Link : exit_may(Cell, Link) }.
drawn_in(Region, Link) :- region_way(Region, Link), sure(Link).
route_allows(Route, Link) :- route_tried(_, Route), route_step(Route, Link).
route_exit(Route, Cell, Link) :- route_tried(_, Route), route_end(Route, Cell), exit_may(Cell, Link).
route_allows(Route, Link) :- route_exit(Route, _, Link).
route_fails(Route) :- route_tried(_, Route), route_step(Route, Link), not may(Link).
route_fails(Route) :- route_tried(Region, Route), drawn_in(Region, Link), not route_allows(Route, Link).
route_fails(Route) :- route_tried(_, Route), route_exits(Route, Cell, Needed), exits_left(Cell, Exits), Exits < Needed.
route_fails(Route) :- route_tried(_, Route), route_skips(Route, Cell), across_border(Cell, Other), missed_cell(Other).

% With Look 4, a route also fails where it leaves a cell across the border no way, though that must be visited.
route_fits(3, Region, Route) :- route_tried(Region, Route), not route_fails(Route).
route_demands(Route, Region, Other) :- route_fits(3, Region, Route), route_skips(Route, Cell), across_border(Cell, Other).
route_demands(Route, Region, Other) :- route_fits(3, Region, Route), region(Cell, Region), across_border(Cell, Other), loose_end(Other).
route_bars(Route, Link) :- route_demands(Route, Region, Other), free_way(Other, Cell, Link), region(Cell, Region), not route_allows(Route, Link).
route_strands(Route, Other) :- route_demands(Route, _, Other), #count { Link : loop_way(Other, _, Link), may(Link), not route_bars(Route, Link) } < 2.
route_fits(4, Region, Route) :- route_fits(3, Region, Route), not route_strands(Route, _).

route_draws(Route, Link) :- route_fits(3, _, Route), route_step(Route, Link).
route_draws(Route, Link) :- route_exit(Route, Cell, Link), route_exits(Route, Cell, Exits), exits_left(Cell, Exits).
routes_left(Look, Region, Routes) :- route_fits(Look, Region, _), Routes = #count { Route : route_fits(Look, Region, Route) }, Routes <= 8.
route_question(Look, Region, Link) :- routes_left(Look, Region, _), region_way(Region, Link), unsure(Link).
route_objects(Look, Region, Link, yes) :- route_question(Look, Region, Link), route_fits(Look, Region, Route), not route_draws(Route, Link).
route_objects(Look, Region, Link, no) :- route_question(Look, Region, Link), route_fits(Look, Region, Route), route_allows(Route, Link).
routes_give(Look, Region, Link, Verdict) :- route_question(Look, Region, Link), Verdict = (yes; no), not route_objects(Look, Region, Link, Verdict).
routes_rest(Region, Link) :- routes_give(_, Region, _, _), region_way(Region, Link).
routes_rest(Region, Clue) :- routes_give(_, Region, _, _), region_number(Region, Clue, _).
routes_rest(Region, Link) :- routes_give(_, Region, _, _), region(Cell, Region), across_border(Cell, Other), missed_cell(Other), loop_way(Other, _, Link).

% Few routes (3): The loop passes once through {Place}. Given the lines so far and any number there, it can only run {Words...or}. So {so}.
so(Link) :- routes_left(3, Region, 1..3), routes_give(3, Region, Link, yes), Place = region(Region).
so_not(Link) :- routes_left(3, Region, 1..3), routes_give(3, Region, Link, no), Place = region(Region).
see(Thing) :- Place = region(Region), routes_rest(Region, Thing).
see(route) :- Place = region(Region), route_fits(3, Region, Route), chain_words(Route, Cells), Words = words("from", Cells).

% Common to all routes (4): The loop passes once through {Place}. Each cell across the border that must be visited needs two ways left, so the loop
% can only run {Words...or}. So {so}.
so(Link) :- routes_give(4, Region, Link, yes), Place = region(Region).
so_not(Link) :- routes_give(4, Region, Link, no), Place = region(Region).
see(Thing) :- Place = region(Region), routes_rest(Region, Thing).
see(Link) :- Place = region(Region), route_fits(3, Region, Route), route_strands(Route, Other), loop_way(Other, _, Link).
see(route) :- Place = region(Region), route_fits(4, Region, Route), chain_words(Route, Cells), Words = words("from", Cells).
