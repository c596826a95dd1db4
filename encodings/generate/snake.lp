% Generate snakes that fill the grid.

#include "layout.lp".

#program layout.

2 { marked(Cell, end) : cell(Cell) } 2.
:- marked(Cell, end), marked(Other, end), near(Cell, Other).

#program generate.

% The snake covers two fifths of the grid, meets every line, and leaves no gap of three by three.
:- size(Rows, Columns), not 2*Rows*Columns/5 { shaded(Cell) }.
:- sight(Sight), not shaded(Cell) : sees(Sight, _, Cell).
:- cell((Row, Column)), cell((Row+2, Column+2)), not shaded((Row+Down, Column+Right)) : Down = 0..2, Right = 0..2.
