%* genre
generate: {max: 12, density: [0.15, 0.36]}
*%

#program generate.

%gpasp #include "measures.lp".

% The numbers spread over the whole grid.
:- window(3, Window), not numbered(Cell) : in_window(3, Window, Cell).
:- area(Area), not Area/2 { numbered(Cell) }.
