% Numbers in the grid that count the cells of blocks. They may be as large as the board, but new ones stay small, since
% each value that is tried costs time.
% In: a `grid` key with no `max`; optionally largest_new_size(Size), in `generate`.

#include "grid_clues.lp".

#defined largest_new_size/1.  #defined key_from/2.

usual_sizes(Least, Most) :- key_from(grid, Least), Most = #min { Rows + Columns : size(Rows, Columns); Size : largest_new_size(Size) }.
clue_domain(cell(Cell), Least..Most) :- surveyed(cell(Cell)), usual_sizes(Least, Most).
rare_number(cell(Cell), Most+1..Rows*Columns) :- surveyed(cell(Cell)), given(cell(Cell), _), usual_sizes(_, Most), size(Rows, Columns).
