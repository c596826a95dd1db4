#program technique.

% A cell that ends a view has no shaded cell beside it.
way_off(Way, Other) :- way_on(Way, Cell), adjacent(Cell, Other), unsure(shaded(Other)).
