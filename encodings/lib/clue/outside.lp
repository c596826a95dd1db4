% A clue outside the grid, with the cells that it looks at, the nearest first.

#include "../sight.lp".
#include "cells.lp".

#defined key_reach/2.

claim(Key, outside(Key, Sight)) :- clue(outside(Key, Sight), _), not own(Key, rule).
claim(Key, outside(Key, Sight)) :- surveyed(outside(Key, Sight)), not own(Key, rule).
cell_of(outside(Key, Sight), Step, Cell) :- claim(Key, outside(Key, Sight)), sees(Sight, Step, Cell), not key_reach(Key, _).
cell_of(outside(Key, Sight), Step, Cell) :- claim(Key, outside(Key, Sight)), key_reach(Key, Most), Step = 1..Most, sees(Sight, Step, Cell).

#program read.

key_looks(Key, Direction, Rows + Columns) :- key(Key, sides), not own(Key, sites), straight(Direction), size(Rows, Columns).

% New diagonal clues go round the grid like a pinwheel, so that no two share a spot.
pinwheel(Key, (sight((1, 2..Columns), (1, -1)); sight((2..Rows, Columns), (-1, -1));
               sight((Rows, 1..Columns-1), (-1, 1)); sight((1..Rows-1, 1), (1, 1)))) :-
    key(Key, diagonal), not own(Key, sites), size(Rows, Columns), square_plane.
sight(Sight) :- pinwheel(_, Sight).
surveyed(outside(Key, Sight)) :- pinwheel(Key, Sight).
