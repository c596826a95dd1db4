% Out: arrow_in(Key, Clue, Cell, Way), for each arrow of a list; arrow_on/4, while that is printed; arrow_line(Cell, Way, Steps, Other).

#include "units.lp".

arrow_in(Key, at(Key, Cell), Cell, Way) :- key_is(Key, each), given(at(Key, Cell), List), list_entry(List, _, Way), direction(Way).
arrow_line(Cell, Way, Steps, Other) :- arrow_in(_, _, Cell, Way), ahead(Cell, Way, Steps, Other).

#program technique.

arrow_on(Key, Clue, Cell, Way) :- arrow_in(Key, Clue, Cell, Way), printed(Clue, _).
