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

% In a symmetric puzzle, an island's number stands opposite that of another.
#defined _turned/2.
sites_chosen :- _turned(_, _).
{ island_site(Island, Cell) : rectangle_cell(Island, Cell) } 1 :- sites_chosen, is_block(Island).
:- takes_new_clue(Cell), _turned(Cell, Other), not takes_new_clue(Other).
:- sites_chosen, area(Area), not Area/7 { takes_new_clue(Cell) }.
