#include "../lib/digit/cage_fillings.lp".

tomtom_clue(Cage, Result, Operation) :- cage(Cage), given(Cage, (Result, Operation)), not modified_clue(Cage).
result_clue(Cage, Result, Operation) :- tomtom_clue(Cage, Result, Operation), Operation != none.
result_clue(Cage, Result, (add; subtract; multiply; divide)) :- tomtom_clue(Cage, Result, none).
sum_clue(Cage, Result, Cage, (Result, add)) :- tomtom_clue(Cage, Result, add), not result_tabled(Cage).

#program technique.

% No factor (2): No {Digit...or} divides the product of {Cage}, so {so}.
so_not(value(Cell, Digit)) :- printed(Cage, (Result, multiply)), not result_tabled(Cage), Result > 0, in_area(Cage, Cell), digit(Digit), Digit > 0, Result \ Digit > 0.
