%* genre
title: Full Loop
rules: The loop visits every cell that it may enter. A loop along the sides of the cells visits every corner.
group: lines
modifies: masyu
needs: [a loop]
excludes: [tapa-like-loop]
boards: any
*%
% In: edge(Point, Other) and occupied(Point), as in lib/loop.lp; walkable(Cell), for a loop through cells.
% It cannot join a genre whose dropped clue opens its cell to the loop, since dropping one would then forbid grids.

#include "../lib/grid.lp".

#defined walkable/1.

uses(full_loop, occupied).
due_point(Point; Other) :- edge(Point, Other).
due_point(Cell) :- walkable(Cell).

% The loop visits every cell or corner that is open to it.
:- due_point(Point), not occupied(Point).
