#include "../lib/region_doors.lp".

% Each of the two passes has one step fewer than cells.
inner_step(region(Region), link(Cell, Other)) :- possible(link(Cell, Other)), region(Cell, Region), region(Other, Region).
region_cells(region(Region), Cells) :- region(_, Region), not inner_border(Region, _, _), Cells = #count { Cell : region(Cell, Region), walkable(Cell) }.

#program technique.

steps_open(Region, Steps) :- inner_step(Region, Link), unsure(Link), Steps = #count { Each : inner_step(Region, Each), unsure(Each) }.
steps_lacking(Region, Cells, Cells - 2, Cells - 2 - Drawn) :- steps_open(Region, _), region_cells(Region, Cells),
    Drawn = #count { Link : inner_step(Region, Link), sure(Link) }.

% Two cells, two passes (2): The loop passes twice through {Region}, which has only two cells. So it takes them one at a time, and {so}.
so_not(Link) :- steps_lacking(Region, 2, _, _), inner_step(Region, Link).

% Steps within a region (4): Two passes through the {Cells} cells of {Region} take {Steps} [step|steps] within it. It has that many, so {so}.
so_not(Link) :- steps_lacking(Region, Cells, Steps, 0), Cells > 2, inner_step(Region, Link).
see(Link) :- inner_step(Region, Link), sure(Link).

% Steps within a region (4): Two passes through the {Cells} cells of {Region} take {Steps} [step|steps] within it. No more are possible, so {so}.
so(Link) :- steps_lacking(Region, Cells, Steps, Open), steps_open(Region, Open), inner_step(Region, Link).
see(Link) :- inner_step(Region, Link), not may(Link).
