%* genre
generate: {min: 5, keep: 1, density: [0.06, 0.18], extra: [diagonals]}
*%
#include "tips.lp".

#program layout.

% About a seventh of the cells are grey, or more in an easy puzzle, and they leave no dead ends.
#defined _aimed/1.
Area/7 { marked(Cell, grey) : cell(Cell) } Area*18/100 :- area(Area), square_cells, not _aimed(easy).
Area*18/100 { marked(Cell, grey) : cell(Cell) } Area*22/100 :- area(Area), square_cells, _aimed(easy).
:- cell(Cell), not marked(Cell, grey), { not marked(Other, grey) : adjacent(Cell, Other) } 1.

% Hexagons leave a loop more ways, and need twice as many.
Area*2/7 { marked(Cell, grey) : cell(Cell) } Area*2/5 :- area(Area), not square_cells.

% They are spread out: none has others on half of its sides, and every square of four by four has one.
:- marked(Cell, grey), side_count(Sides), Sides/2 { marked(Other, grey) : adjacent(Cell, Other) }.
:- window(4, Window), not marked(Cell, grey) : in_window(4, Window, Cell).

#program generate.

%gpasp #include "measures.lp".

% A tenth of the cells are shaded, unless a modifier gives a lower share.
one_shaded_in(10).
:- area(Area), Share = #max { Own : one_shaded_in(Own) }, not Area/Share { shaded(Cell) }.
