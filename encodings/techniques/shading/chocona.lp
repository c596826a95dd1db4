#include "../lib/bans.lp".
#include "../lib/region_quotas.lp".
#include "../lib/spaced_counts.lp".

banned(bend(Cell, Fourth), (Cell; One; Two), shaded) :- elbow(Cell, One, Two, Fourth).
banned(bend(Cell, Fourth), Fourth, unshaded) :- elbow(Cell, _, _, Fourth), cell(Fourth).
ban_words(bend(Cell, Fourth), words("bend a rectangle at", Cell)) :- elbow(Cell, _, _, Fourth).

#program technique.

% Fourth corner (1): Shaded cells form rectangles, and {Own...} are three of a square of two by two. So {so}.{~Bend}
so(shaded(Cell)) :- ban_last(Bend, Cell, unshaded).
see(shaded(Own)) :- banned(Bend, Own, shaded).

% No bend (1): Shading {Cell} beside {Own...} would make a bend that cannot become a rectangle, since {Fourth} is not shaded. So {so}.{~Corner}
so_not(shaded(Cell)) :- ban_last(bend(Corner, Fourth), Cell, shaded).
see(shaded(Own)) :- banned(bend(Corner, Fourth), Own, shaded), Own != Cell.
see(shaded(Fourth)).
