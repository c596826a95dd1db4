%* genre
generate: {min: 4, max: 9}
*%
#include "gapped.lp".

#program layout.

gapped_share(3, 5).
