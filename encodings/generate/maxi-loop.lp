%* genre
generate: {min: 4, max: 12, keep: 0.7}
*%
#include "patches.lp".
#include "rungs.lp".

#program layout.

patches(regions, 2, 7).
patch_count(regions, Area/5, Area/4 + 1) :- area(Area).

#program generate.

%gpasp #include "measures.lp".

% A region that is visited at one go guides the loop best. A bulge may be handed over only if that cuts such a visit.
at_one_go(Region) :- visit_limit(Region, Cells), visit_lasts(Region, Cells).
:- area(Area), not Area/9 { at_one_go(Region) }.
kept_step(Cell, Other) :- adjacent(Cell, Other), region(Cell, Region), region(Other, Region), at_one_go(Region).
:- handover(Start, End, Tip, OtherTip, Near, OtherNear),
   #sum { 1, start : kept_step(Start, Tip); 1, end : kept_step(End, OtherTip); 1, near : kept_step(Near, OtherNear);
          -1, start : kept_step(Start, End); -1, near : kept_step(Tip, Near); -1, end : kept_step(OtherTip, OtherNear) } <= 0.
