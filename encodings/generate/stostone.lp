%* genre
generate: {min: 4, max: 10}
*%
#include "patches.lp".

#program layout.

patches(regions, 3, 10).
patch_count(regions, Area/7, 1 + Area/6) :- area(Area).

% A grid with an odd number of rows has no lower half.
:- size(Rows, _), Rows \ 2 = 1.
