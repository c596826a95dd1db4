#include "../lib/digit/units.lp".

described(Clue, Index, Digit) :- claim(descriptive_pairs, Clue), given(Clue, (X, Y)), not modified_clue(Clue), (Index, Digit) = (X, Y; Y, X).
described_cell(Clue, Cell, Digit) :- described(Clue, Index, Digit), cell_of(Clue, Index, Cell).

#program technique.

% Only reading of a pair (2): By {Clue}, {Words...or}. Only one of these is possible, so {so}.
so(value(Cell, Digit)) :- printed(Clue, _), described_cell(Clue, Cell, Digit), not may(value(Other, Own)) : described_cell(Clue, Other, Own), Other != Cell.
see(value(Other, Own)) :- described_cell(Clue, Other, Own), Words = words(Other, "is", Own).

% Either reading of a pair (4): By {Clue}, {Cell} is {Digit} or {Other} is {Own}. Either way, {so}.
so_not(value(Cell, Own)) :- printed(Clue, _), described_cell(Clue, Cell, Digit), described_cell(Clue, Other, Own), digit_clash(Cell, Other, Own).
