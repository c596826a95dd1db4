% The clues in the cells of the grid must be true.
% In:  true_clue(cell(Cell), Value); own(grid, domain), if clue_domain/2 is not the header's range.
% Out: claim(grid, cell(Cell), Value); earliest_clue(Id), the first in reading order, as an anchor.

#include "claims.lp".

#defined dropped_sign/2.

claim(grid, cell(Cell), Value) :- asked(cell(Cell), Value).
earliest_clue(First) :- First = #min { Id : clue(Id, _) }.

grid_site(Cell) :- surveyed(cell(Cell)), given(cell(Cell), _).
clue_domain(cell(Cell), Least..Most) :- grid_site(Cell), key_range(grid, Least, Most), not own(grid, domain).

#program read.

% Where a dropped clue leaves a sign, a new clue can stand only on such a sign.
grid_site(Cell) :- cell(Cell), not dropped_sign(grid, _).
grid_site(Cell) :- dropped_sign(grid, Sign), marked(Cell, Sign).
