gate_way(Gate, Cell, Link) :- gate_cell(Gate, Cell), gate_line(Cell, (Down, Right)), next(Cell, (Right, Down; -Right, -Down), Other), loop_way(Cell, Other, Link).
called(gate(Gate), words("the gate of", Gate)) :- gate_cell(Gate, Gate).
covers(gate(Gate), Cell) :- gate_cell(Gate, Cell).

#program technique.

% Along a gate (0): The loop never runs along a gate.
so_not(Link) :- gate_line(Cell, (Down, Right)), next(Cell, (Down, Right; -Down, -Right), Other), loop_way(Cell, Other, Link).

% Gate passed (1): At {Cell}, the loop crosses {Place}, and it may do so only once. So {so}.
so_not(Link) :- gate_way(Gate, Cell, Line), sure(Line), gate_way(Gate, Other, Link), Other != Cell, Place = gate(Gate).
see(Line) :- gate_way(_, Cell, Line), sure(Line).

gate_opening(Gate, Cell) :- gate_cell(Gate, Cell), #count { Link : gate_way(Gate, Cell, Link), may(Link) } = 2.

% Short gate (1): The loop must go straight across the gate at {Cell}, so {so}.
so(Link) :- gate_cell(Cell, Cell), not gate_goes_on(Cell, _), gate_way(Cell, Cell, Link).

% Last opening (1): The loop must go straight across {Place}, and only at {Cell} is the way open on both sides. So {so}.
so(Link) :- gate_goes_on(Gate, _), gate_opening(Gate, Cell), #count { Each : gate_opening(Gate, Each) } = 1, gate_way(Gate, Cell, Link), Place = gate(Gate).
see(Link) :- Place = gate(Gate), gate_way(Gate, _, Link), not may(Link).
