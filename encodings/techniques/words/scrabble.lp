set_noun(letters, "letters").
scrabble_mapped :- possible(empty(Cell)) : cell(Cell).

#program technique.

set_sign(letters, Cell, empty(Cell), false) :- scrabble_mapped, cell(Cell).
