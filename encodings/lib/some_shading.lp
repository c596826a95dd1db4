% For genres in which the untouched grid does not count as a solution.
% In: shaded(Cell).

#include "grid.lp".

% At least one cell is shaded.
:- not shaded(_).
