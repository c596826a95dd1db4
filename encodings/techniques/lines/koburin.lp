#include "../lib/spaced_quotas.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), adjacent(Cell, Other), possible(shaded(Other)).

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count).
