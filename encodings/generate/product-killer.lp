%* genre
generate: {max: 9, always: [product_cages], never: [grid]}
*%
#include "patches.lp".

#program layout.

% A product says more than a sum, so its cages are larger.
patches(product_cages, 2, Most) :- area(Area), Most = #min { 5; 3 : Area < 25; 4 : Area < 64 }.
patch_quota(product_cages, 2, Area/12, 3 + Area/12; product_cages, 4, Area/20, Area/10; product_cages, 5, 0, Area/40) :- area(Area), not large_products.

% Pairs are where a solver starts, so a harder puzzle has fewer.
#defined _aimed/1.
large_products :- _aimed((medium; hard; extreme)), area(Area), Area >= 64.
patch_quota(product_cages, 2, 0, Area/20; product_cages, 4, Area/10, Area/7; product_cages, 5, 0, Area/40) :- area(Area), large_products.
