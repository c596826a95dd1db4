% How often a loop through the centres of cells passes through each region.
% In:  region(Cell, Region), link(Cell, Other); passes_wanted(Count); optionally inner_border/3 (see inner_borders.lp).
% Out: passes_wrong(Region), if the loop does not enter and leave it just so often;
%      region_door(Region, Cell, Other), each step across its border, in reading order;
%      door_weight(Region, Cell, Other, Times), how often a step enters or leaves it.

#include "beside.lp".

region_door(Region, Cell, Other) :- beside(Cell, Other), region(Cell, Region), not region(Other, Region).
region_door(Region, Cell, Other) :- beside(Cell, Other), region(Other, Region), not region(Cell, Region).

% A step across a border inside a region leaves it and enters it again.
#defined inner_border/3.
door_weight(Region, Cell, Other, 1) :- region_door(Region, Cell, Other).
door_weight(Region, Cell, Other, 2) :- inner_border(Region, Cell, Other).

passed_region(Region) :- region(_, Region).
passes_wrong(Region) :- passed_region(Region), passes_wanted(Count),
    not 2*Count #sum { Times, Cell, Other : door_weight(Region, Cell, Other, Times), link(Cell, Other) } 2*Count.
