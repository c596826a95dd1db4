%* genre
generate: {min: 5, max: 14, keep: 1}
*%
#include "tips.lp".

#program layout.

% About a sixth of the cells are grey, and more on hexagons. They are spread out, and leave no dead ends.
Area/7 { marked(Cell, grey) : cell(Cell) } Area/5 :- area(Area), not side_count(6).
Area*2/7 { marked(Cell, grey) : cell(Cell) } Area*2/5 :- area(Area), side_count(6).
:- cell(Cell), not marked(Cell, grey), { not marked(Other, grey) : adjacent(Cell, Other) } 1.
:- marked(Cell, grey), side_count(Sides), (Sides+1)/2 { marked(Other, grey) : adjacent(Cell, Other) }.
:- window(4, Window), not marked(Cell, grey) : in_window(4, Window, Cell).

#program generate.

%gpasp #include "measures.lp".

:- area(Area), not Area/10 { shaded(Cell) }.
