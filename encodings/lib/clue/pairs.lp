% A mark between two cells, which are in reading order unless its key is pointed.

#include "../beside.lp".
#include "marks.lp".

#defined key_between/2.

mark_site(Key, (Cell, Other)) :- key(Key, (pair; pointed)), not key_between(Key, _), not key_is(Key, slanted), beside(Cell, Other).
mark_site(Key, (Other, Cell)) :- key(Key, pointed), mark_site(Key, (Cell, Other)).
cell_of(at(Key, (Cell, Other)), 1, Cell; at(Key, (Cell, Other)), 2, Other) :- claim(Key, at(Key, (Cell, Other))), cell(Cell).

% A mark between two areas says the same all along their border, so new ones have only one place there.
areas_meet(Key, (One, Two; Two, One), (Cell, Other)) :-
    key_between(Key, Areas), in_area(area(Areas, One), Cell), beside(Cell, Other), in_area(area(Areas, Two), Other), One != Two.
mark_site(Key, Pair) :- areas_meet(Key, Both, Pair), Pair <= Later : areas_meet(Key, Both, Later).
