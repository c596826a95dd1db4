% Connected regions that are shaded as wholes.
% In:  region(Cell, Region).
% Out: shaded(Cell).

#include "region_sides.lp".

{ shaded(Cell) } :- cell(Cell).

% A region is either wholly shaded or not at all.
:- within_region(Cell, Other), shaded(Cell), not shaded(Other).
:- within_region(Cell, Other), not shaded(Cell), shaded(Other).
