% A station is a gate or the circle, which counts as number 0. Along the loop, their numbers go up or down in a ring.

station(Cell) :- checkpoint(Cell).
station(Cell) :- loop_start(Cell).
stations(Gates+1) :- checkpoint_total(Gates).

#program technique.

must_visit(Cell, none) :- loop_start(Cell).

station_number(Cell, 0, none, "the circle") :- loop_start(Cell).
station_number(Cell, Order, cell(Black), words("gate", Order)) :- printed(cell(Black), (Order, Way)), gate_end(Black, Way, Gate), gate_cell(Gate, Cell),
    #count { Each : gate_end(Black, Way, Each) } = 1.

% From a cell where a line may be joined on, the stations along its piece are counted.
joint(Cell) :- loose_end(Cell).
joint(Cell) :- station(Cell), free_way(Cell, _, _), not on_line(Cell).
stations_to(Cell, Cell, Cell, 1) :- joint(Cell), station(Cell).
stations_to(Cell, Cell, Cell, 0) :- joint(Cell), not station(Cell).
stations_to(Joint, Cell, Next, Count+1) :- stations_to(Joint, Last, Cell, Count), line_to(Cell, Next, _), Next != Last, station(Next).
stations_to(Joint, Cell, Next, Count) :- stations_to(Joint, Last, Cell, Count), line_to(Cell, Next, _), Next != Last, not station(Next).
number_from(Joint, Count, Order, Clue, Name) :- stations_to(Joint, _, Cell, Count), station_number(Cell, Order, Clue, Name).

% A way leads from one joint to another, at once or along a lane that leaves no choice.
joins_up(One, Two, Link) :- joint(One), free_way(One, Two, Link), joint(Two).
plain_lane(Joint, Link, Joint, Next) :- joint(Joint), free_way(Joint, Next, Link).
plain_lane(Joint, Link, Cell, Next) :- plain_lane(Joint, Link, Last, Cell), two_way_point(Cell), not station(Cell), free_way(Cell, Next, _), Next != Last.
joins_up(One, Two, Link) :- plain_lane(One, Link, _, Two), joint(Two), One != Two.
out_of_order(One, Link, Sense, Name, Other) :- joins_up(One, Two, Link), number_from(One, Near, Order, _, Name), number_from(Two, Far, Next, _, Other),
    stations(Ring), Sense = (1; -1), (Order + Sense * (Near + Far - 1) - Next) \ Ring != 0.
order_sees(One, Link, Line) :- out_of_order(One, Link, _, _, _), joins_up(One, Two, Link), stations_to((One; Two), _, Cell, _), line_to(Cell, _, Line).
order_sees(One, Link, Clue) :- out_of_order(One, Link, _, _, _), joins_up(One, Two, Link), number_from((One; Two), _, _, Clue, _).
order_sees(One, Link, Way) :- out_of_order(One, Link, _, _, _), plain_lane(One, Link, _, Cell), not joint(Cell), loop_way(Cell, _, Way).

% The circle has a number, so it never lies between the numbers that are nearest to a joint on its two sides.
nearest_number(Joint, Count, Order, Name) :- number_from(Joint, Count, Order, _, Name), Count <= Further : number_from(Joint, Further, _, _, _).
gap_wanted(Order, Next, Next - Order - 1) :- nearest_number(_, _, Order, _), nearest_number(_, _, Next, _), Order < Next.
gap_wanted(0, Next, Gates - Next) :- gap_wanted(0, Next, _), checkpoint_total(Gates).
wrong_gap(One, Link, (Order, Next), Name, Other, Near + Far - 2) :- joins_up(One, Two, Link), nearest_number(One, Near, Order, Name), nearest_number(Two, Far, Next, Other),
    Order < Next, not gap_wanted(Order, Next, Near + Far - 2), out_of_order(One, Link, _, _, _).

% Wrong gap (2): {~One}{~Orders} A line at {Link} would lead from {Name} to {Other} past {Between} other [gate|gates].
% By the order of the gates, there must be {Wanted...or} between them. So {so}.
so_not(Link) :- wrong_gap(One, Link, Orders, Name, Other, Between).
see(Thing) :- order_sees(One, Link, Thing).
see(gap) :- Orders = (Order, Next), gap_wanted(Order, Next, Wanted).

% Back too soon (2): {~One} A line at {Link} would lead from {Name} back to it before the loop has passed all other gates. So {so}.
so_not(Link) :- out_of_order(One, Link, _, Name, Name).
see(Thing) :- order_sees(One, Link, Thing).

% Wrong order (3): {~One} A line at {Link} would put {Name...} on one piece of the loop. Counted from gate to gate along it,
% the numbers would run neither up nor down. So {so}.
so_not(Link) :- out_of_order(One, Link, 1, _, _), out_of_order(One, Link, -1, _, _), not out_of_order(One, Link, _, Name, Name) : out_of_order(One, Link, _, Name, _).
see(Thing) :- order_sees(One, Link, Thing).
see(order) :- out_of_order(One, Link, _, Near, Far), Name = (Near; Far).
