% The pairs that share a side, by whether a thick border parts them. Both are in reading order.
% In:  region(Cell, Region); marked((Cell, Other), inner_borders), for a border inside a region.
% Out: within_region(Cell, Other); over_border(Cell, Other).

#include "beside.lp".

within_region(Cell, Other) :- beside(Cell, Other), region(Cell, Region), region(Other, Region), not marked((Cell, Other), inner_borders).
over_border(Cell, Other) :- beside(Cell, Other), not within_region(Cell, Other).
