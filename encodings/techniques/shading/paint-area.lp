#include "../lib/brought.lp".
#include "../lib/way_cuts.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), adjacent(Cell, Other).

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count).
