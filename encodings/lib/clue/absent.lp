% Outside clues that are all given: a line that has none holds the value `none`, and bears out no other.

#include "outside.lp".

side_sight(sight((1..Rows, 1), (0, 1)); sight((1..Rows, Columns), (0, -1))) :- size(Rows, Columns), straight((0, 1)).
side_sight(sight((1, 1..Columns), (1, 0)); sight((Rows, 1..Columns), (-1, 0))) :- size(Rows, Columns), square_cells.

clue(outside(Key, Sight), none) :- key_is(Key, all_given), side_sight(Sight), not given(outside(Key, Sight), _), not assuming.
sight(Sight) :- clue(outside(_, Sight), none).
asked(outside(Key, Sight), Value) :- clue(outside(Key, Sight), none), key_value(Key, Value).

% Where all outside clues are given, none would be true of a line that has none.
true_clue(Clue, none) :- claim(Key, Clue, none), not true_clue(Clue, Value) : key_value(Key, Value).

#program assume.

asked(outside(Key, Sight), none) :- key_is(Key, all_given), surveyed(outside(Key, Sight)).
