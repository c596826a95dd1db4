%* genre
provides: [shaded cells off its loop]
*%
% One loop through cells, and shading in those that it misses.
% In:  walkable(Cell), each cell that is on the loop or shaded.
% Out: as cell_loop.lp, and shaded(Cell).

#include "cell_loop.lp".

% A white cell is shaded just if the loop misses it.
shaded(Cell) :- walkable(Cell), not occupied(Cell).

% No two shaded cells share a side.
:- edge(Cell, Other), shaded(Cell), shaded(Other).

% Of any two white cells that share a side, one is on the loop.
anchor(Cell; Other) :- (Cell, Other) = #min { (First, Second) : edge(First, Second) }.
