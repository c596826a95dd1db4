#include "../lib/digit/units.lp".

excluded_digit(Circle, Cell, Digit) :- claim(exclusions, Circle), given(Circle, List), list_entry(List, _, Digit), in_clue(Circle, Cell).

#program technique.

% Excluded digit (1): {Circle} keeps its digits out of the cells around it, so {so}.
so_not(value(Cell, Digit)) :- excluded_digit(Circle, Cell, Digit), printed(Circle, _).
