% One loop that may cross itself, never empty, on a board with no seam.
% In and out: as crossing_lines.lp.

#include "crossing_lines.lp".
#include "root.lp".

% A strand is the part of a cell's lines that runs along one axis. The first cell is a turn, which joins its two.
anchor(First) :- First = #min { Cell : walkable(Cell) }.
strand_reached(Cell, Axis) :- root(Cell), axis(Axis).
strand_reached(Other, (|Down|, |Right|)) :-
    strand_reached(Cell, (|Down|, |Right|)), leaves(Cell, (Down, Right)), next(Cell, (Down, Right), Other).
strand_reached(Cell, Axis) :- strand_reached(Cell, _), axis(Axis), not crossing(Cell).

% There is only one loop, which goes straight on at each crossing.
:- occupied(Cell), axis(Axis), not strand_reached(Cell, Axis).
