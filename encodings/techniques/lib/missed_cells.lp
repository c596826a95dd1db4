#program technique.

must_visit(Cell, shaded(Cell)) :- never(shaded(Cell)).

% On the loop (0): A cell with a line is not shaded.
so_not(shaded(Cell)) :- fresh(link(Point, Other)), Cell = (Point; Other).

% Off the loop (0): No line enters a shaded cell.
so_not(Link) :- fresh(shaded(Cell)), loop_way(Cell, _, Link).

% Beside a shaded cell (1): Shaded cells never share a side, so the loop visits the white cells beside {Cell}: {Other...}.
so_not(shaded(Other)) :- sure(shaded(Cell)), loop_way(Cell, Other, _).

unreached_cell(Cell) :- unsure(shaded(Cell)), not on_line(Cell), not free_way(Cell, _, _).
unreached_cell(Cell) :- unsure(shaded(Cell)), not on_line(Cell), free_ways(Cell, 1).

% No way through (1): The loop could not both enter and leave {Cell}, so it is shaded.
so(shaded(Cell)) :- unreached_cell(Cell).
see(Link) :- loop_way(Cell, _, Link).

% Narrow neighbour (3): {Narrow} has only two ways left. If {Cell...or} were shaded, the loop would have to visit {Narrow} beside it,
% but could not both enter and leave there. So the loop visits {Cell...}.
so_not(shaded(Cell)) :- two_way_point(Narrow), free_way(Narrow, Cell, _).
see(Link) :- loop_way(Narrow, _, Link).
