%* genre
generate: {min: 4, max: 12, always: [top, left]}
*%
#include "patches.lp".

#program layout.

patches(regions, 2, 7).
patch_count(regions, Area/6, Area/4) :- area(Area).

#program generate.

%gpasp #include "mixed_lines.lp".

most_gifts(2).
