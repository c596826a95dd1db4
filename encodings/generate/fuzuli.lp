%* genre
generate: {min: 4, max: 10}
*%
#include "gapped.lp".

#program layout.

gapped_share(2, 3) :- side(Side), Side < 9.
gapped_share(3, 5) :- side(Side), Side >= 9.

#program generate.

% Only digits are given.
no_new_crosses.
