% Numbers that count the shaded cells of their region.

#include "shaded_counts.lp".

quota_cell(numbered(Cell), Other) :- given(cell(Cell), _), region(Cell, Region), region(Other, Region).
called(numbered(Cell), words("the region of", cell(Cell))) :- given(cell(Cell), _).
covers(numbered(Cell), Other) :- quota_cell(numbered(Cell), Other).

#program technique.

quota(numbered(Cell), Count) :- printed(cell(Cell), Count).
quota_clue(numbered(Cell), cell(Cell)) :- printed(cell(Cell), _).
