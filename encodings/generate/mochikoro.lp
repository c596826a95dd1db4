%* genre
generate: {min: 5, max: 12, density: [0.08, 0.18]}
*%

#program generate.

%gpasp #include "measures.lp".

largest_new_size(9).

% No island is too large for a number, and few are single cells.
:- cell(Cell), not shaded(Cell), not rectangle_at(islands, Cell, _).
:- area(Area), Area/16 + 2 { rectangle_at(islands, Cell, 1) }.
:- area(Area), not Area/5 { rectangle_at(islands, Cell, 4..9) }.
