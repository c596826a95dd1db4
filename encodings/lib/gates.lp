% Gates: straight lines through cells, each of which a loop crosses once.
% In:  gate_line(Cell, Axis), for each cell of a gate, with the direction (0,1) or (1,0) in which that runs; a loop of cells.
% Out: gate_cell(Gate, Cell), where a gate is named after its first cell; gate_goes_on(Cell, Next).

#include "turns.lp".

gate_goes_on(Cell, Next) :- gate_line(Cell, Axis), next(Cell, Axis, Next), gate_line(Next, Axis).
gate_cell(Cell, Cell) :- gate_line(Cell, _), not gate_goes_on(_, Cell).
gate_cell(Gate, Next) :- gate_cell(Gate, Cell), gate_goes_on(Cell, Next).

% The loop goes straight across a gate, and never along it.
:- gate_line(Cell, (Down, Right)), leaves(Cell, (Down, Right; -Down, -Right)).

% The loop crosses each gate exactly once.
:- gate_cell(Gate, Gate), not 1 { occupied(Cell) : gate_cell(Gate, Cell) } 1.
