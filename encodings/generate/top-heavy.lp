%* genre
generate: {min: 4, max: 9}
*%
#include "gapped.lp".

#program layout.

gapped_share(5, 7).

#program generate.

% Only digits are given.
no_new_crosses.
