%* genre
generate: {min: 5, max: 12}
*%
#include "patches.lp".

#program layout.

#defined _aimed/1.
is_gentle :- _aimed((easy; medium)).
patches(regions, 2, 7).
patch_count(regions, Area/5, 1 + Area/4) :- area(Area), not is_gentle.
patch_count(regions, Area*2/7, 1 + Area/3) :- area(Area), is_gentle.

#program generate.

%gpasp #include "lopsided_regions.lp".

#defined _aimed/1.
plain_regions(40).
plain_regions(55) :- _aimed((easy; medium)).
