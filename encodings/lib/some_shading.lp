% For genres in which a blank grid is no solution.
% In: shaded(Cell).

#include "grid.lp".

% At least one cell is shaded.
:- not shaded(_).
