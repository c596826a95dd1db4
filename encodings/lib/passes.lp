% How often a loop through the centres of cells passes through each region.
% In:  region(Cell, Region), link(Cell, Other); passes_wanted(Count); optionally inner_border/3 (see inner_borders.lp).
% Out: passes_wrong(Region), if the loop does not enter and leave it just so often;
%      region_door(Region, Cell, Other), each step across its border, in reading order.

#include "beside.lp".

region_door(Region, Cell, Other) :- beside(Cell, Other), region(Cell, Region), not region(Other, Region).
region_door(Region, Cell, Other) :- beside(Cell, Other), region(Other, Region), not region(Cell, Region).

% A step across a border inside a region leaves it and enters it again.
#defined inner_border/3.
passed_region(Region) :- region(_, Region).
passes_wrong(Region) :- passed_region(Region), passes_wanted(Count),
    not 2*Count #sum { 1, Cell, Other : region_door(Region, Cell, Other), link(Cell, Other);
                       2, Cell, Other : inner_border(Region, Cell, Other), link(Cell, Other) } 2*Count.
