%* genre
generate: {min: 4, max: 12}
*%
#include "patches.lp".

#program layout.

patches(regions, 1, 6).
patch_count(regions, Area/4, Area/3) :- area(Area).
