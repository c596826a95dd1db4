#include "../lib/spaced_counts.lp".

quota_cell(at(corners, Corner), Cell) :- given(at(corners, Corner), _), at_corner(Corner, Cell).

#program technique.

quota(Clue, Count) :- printed(Clue, Count), Clue = at(corners, _).
