%* genre
generate: {max: 12, density: [0.2, 0.45]}
*%
#include "leftovers.lp".

#program layout.

tiled_by(4).

#program generate.

%gpasp #include "measures.lp".

% A 1 says far more than a 2, so about half of the areas are Ts.
:- area(Area), not Area/8 - 1 { laid((((4, t), Turn), Corner)) }.
