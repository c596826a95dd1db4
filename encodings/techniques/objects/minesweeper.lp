#include "../lib/spaced_counts.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), touching(Cell, Other).
quota_cell("the grid", Cell) :- setting(mines, _), cell(Cell).

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count), Count != hidden.
quota("the grid", Total) :- setting(mines, Total).
