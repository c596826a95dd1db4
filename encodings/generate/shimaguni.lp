%* genre
generate: {min: 5, max: 12}
*%
#include "patches.lp".

#program layout.

% Small regions side by side seldom leave their islands different sizes.
patches(regions, 3, 9).
patch_count(regions, Area/7, 1 + Area/6) :- area(Area).

#program generate.

%gpasp #include "packed_blocks.lp".
