#include "../lib/spaced_quotas.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), region(Cell, Region), region(Other, Region).

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count).
