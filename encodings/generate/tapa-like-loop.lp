%* genre
generate: {min: 5, max: 14, density: [0.08, 0.18]}
*%

#program generate.

%gpasp #include "measures.lp".

% The loop fills the grid, but leaves room for clues all over it.
:- window(2, Window), not occupied(Cell) : in_window(2, Window, Cell).
:- window(3, Window), occupied(Cell) : in_window(3, Window, Cell).
:- area(Area), not Area*7/10 { occupied(Cell) }.
