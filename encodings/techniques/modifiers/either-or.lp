#include "../lib/digit/units.lp".

either_cells(Clue, Digit, Cell, Other) :- claim(either_digits, Clue), given(Clue, Digit), not modified_clue(Clue), in_clue(Clue, Cell), in_clue(Clue, Other), Cell != Other.

#program technique.

% Other cell of a circle (1): {~Clue}The circled {Digit} stands in {Cell} or {Other}. {Other} cannot hold it, so {so}.
so(value(Cell, Digit)) :- either_cells(Clue, Digit, Cell, Other), printed(Clue, Digit), not may(value(Other, Digit)).

% Either cell of a circle (3): {~Clue}The circled {Digit} stands in {Cell} or {Other}. Either way, {so}.
so_not(value(Rest, Digit)) :- either_cells(Clue, Digit, Cell, Other), Cell < Other, printed(Clue, Digit), digit_clash(Cell, Rest, Digit), digit_clash(Other, Rest, Digit).
