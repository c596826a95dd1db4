% Numbered regions in which most shadings would do leave a puzzle open. Include it below the `#program generate` line.
% In: plain_regions(Percent), the least share of the regions that are all shaded or not at all.

is_mixed(Region) :- within_region(Cell, Other), region(Cell, Region), 1 { shaded(Cell); shaded(Other) } 1.
:- plain_regions(Percent), Regions = #count { Region : region(_, Region) }, #count { Region : is_mixed(Region) } > Regions * (100 - Percent) / 100.

#include "../lib/region_sides.lp".
