%* genre
generate: {min: 5, max: 10, density: [0.2, 0.45]}
*%
#include "leftovers.lp".

#program layout.

tiled_by(5).

#program generate.

%gpasp #include "measures.lp".

% A 0 or a 1 says far more than a 2, so most areas branch. Few are the compact P, which chance would favour.
:- area(Area), Area/25 + 1 { laid((((5, p), Turn), Corner)) }.
:- area(Area), not Area/9 - 1 { laid((((5, Letter), Turn), Corner)) : Letter = (f; t; x; y) }.
