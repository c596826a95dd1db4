% Small units of shaded_counts.lp, in a genre with lib/missed_cells.lp. The ways to shade one are tried in turn.

#include "shaded_counts.lp".

#program technique.

% Two cells clash if they share a side, or if both shaded would leave a cell beside them no way through.
few_open(Unit) :- quota_room(Unit, 2..8), quota_need(Unit, 1..4).
cells_clash(Cell, Other, Cell) :- few_open(Unit), quota_open(Unit, Cell), quota_open(Unit, Other), loop_way(Cell, Other, _).
cells_clash(Cell, Other, Middle) :- few_open(Unit), quota_open(Unit, Cell), quota_open(Unit, Other), Cell != Other, loop_way(Cell, Middle, _), loop_way(Other, Middle, _),
    #count { Way : loop_way(Middle, Way, Link), may(Link), Way != Cell, Way != Other } < 2.
shading(Unit, (none, Cell), 1) :- few_open(Unit), quota_open(Unit, Cell).
shading(Unit, (Some, Next), Count+1) :- shading_allows(Unit, Some, Next), shading(Unit, Some, Count), quota_need(Unit, Need), Count < Need.
shading_allows(Unit, (none, Cell), Next) :- shading(Unit, (none, Cell), _), quota_open(Unit, Next), Next > Cell, not cells_clash(Cell, Next, _).
shading_allows(Unit, (Some, Cell), Next) :- shading(Unit, (Some, Cell), _), shading_allows(Unit, Some, Next), Next > Cell, not cells_clash(Cell, Next, _).
whole_shading(Unit, Cells) :- shading(Unit, Cells, Need), quota_need(Unit, Need).
shading_part(Unit, Cells, Cells) :- whole_shading(Unit, Cells).
shading_part(Unit, Cells, Some) :- shading_part(Unit, Cells, (Some, _)).
shading_has(Unit, Cells, Cell) :- shading_part(Unit, Cells, (_, Cell)).
sometimes_clear(Unit, Cell) :- whole_shading(Unit, Cells), quota_open(Unit, Cell), not shading_has(Unit, Cells, Cell).

% Crowded count (3): {Unit} still needs {Amount}, among {Open...}. Shaded cells never share a side,
% and the loop must be able to enter and leave each white cell beside them. However they are placed, {so}.
so(shaded(Cell)) :- whole_shading(Unit, _), quota_open(Unit, Cell), not sometimes_clear(Unit, Cell), quota_need(Unit, Need), Amount = so_many(Need).
so_not(shaded(Cell)) :- whole_shading(Unit, _), quota_open(Unit, Cell), not shading_has(Unit, _, Cell), quota_need(Unit, Need), Amount = so_many(Need).
see(shaded(Open)) :- quota_open(Unit, Open).
see(Thing) :- quota_rests(Unit, Thing).
see(Link) :- quota_open(Unit, Cell), quota_open(Unit, Other), cells_clash(Cell, Other, Middle), Middle != Cell, loop_way(Middle, _, Link).
