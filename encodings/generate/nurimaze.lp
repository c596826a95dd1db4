%* genre
generate: {min: 5, max: 14}
*%
#include "tiles.lp".

#program layout.

% S and G lie towards opposite corners, so that the way is long.
1 { marked((Row, Column), start) : cell((Row, Column)), 3*Row <= Rows + 2, 2*Column <= Columns + 1 } 1 :- size(Rows, Columns).
1 { marked((Row, Column), goal) : cell((Row, Column)), 3*Row > 2*Rows, 2*Column > Columns } 1 :- size(Rows, Columns).
