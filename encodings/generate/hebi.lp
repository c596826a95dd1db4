%* genre
generate: {min: 5, max: 12, density: [0.15, 0.32]}
*%

#program layout.

% About a quarter of the cells are black. They are spread out.
Area/5 { marked(Cell, wall) : cell(Cell) } Area*28/100 :- area(Area).
:- marked(Cell, wall), 3 { marked(Other, wall) : touching(Cell, Other) }.
:- window(3, Window), not marked(Cell, wall) : in_window(3, Window, Cell).
:- cell(Cell), marked(Other, wall) : adjacent(Cell, Other).

#program generate.

%gpasp #include "measures.lp".

% The snakes are many, and leave hardly any room for another.
:- area(Area), not Area/14 { value(Cell, 1) }.
lonely(Cell) :- white(Cell), not snake_cell(Other) : adjacent(Cell, Other).
:- lonely(Cell), 2 { lonely(Other) : adjacent(Cell, Other) }.
