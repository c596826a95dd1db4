% The visits of a line to regions. A visit lasts from where the line enters a region to where it leaves.
% In:  region(Cell, Region); link(Cell, Other), for lines that do not branch; optionally inner_border/3, which ends a visit too;
%      visits_measured(Region, Cells), a fact: visits to it are followed for so many cells.
% Out: visit_lasts(Region, Cells), for each number from 2 up to that of the cells in its longest visit.

#include "grid.lp".

#defined inner_border/3.

visit_step(Region, Cell, Other; Region, Other, Cell) :-
    link(Cell, Other), region(Cell, Region), region(Other, Region), visits_measured(Region, _), not inner_border(Region, Cell, Other).

% A loop that never leaves the region would be followed round and round.
visit_bound(Region, (Most; All)) :- visits_measured(Region, Most), All = { region(Cell, Region) }.
visit_limit(Region, Cells) :- visits_measured(Region, _), Cells = #min { Bound : visit_bound(Region, Bound) }.
visit_so_far(Region, Last, Cell, 2) :- visit_step(Region, Last, Cell).
visit_so_far(Region, Cell, Next, Cells+1) :-
    visit_so_far(Region, Last, Cell, Cells), visit_step(Region, Cell, Next), Next != Last, visit_limit(Region, Most), Cells < Most.
visit_lasts(Region, Cells) :- visit_so_far(Region, _, _, Cells).
