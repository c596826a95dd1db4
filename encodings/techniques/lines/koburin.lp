#include "../lib/spaced_quotas.lp".

quota_cell(cell(Cell), Other) :- given(cell(Cell), _), counted_by(Cell, Other), possible(shaded(Other)).

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), Count).
