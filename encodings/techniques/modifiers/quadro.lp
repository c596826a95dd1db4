#include "../lib/digit/parities.lp".

quadro_cell(square(Corner), Cell) :- corner(Corner), at_corner(Corner, Cell).

#program technique.

% Fourth of a square (2): Every square of two by two holds an odd and an even digit. {Other...} are {Word}, so {Cell} is {Needed}.{~Square}
so_not(value(Cell, Digit); empty(Cell)) :- parity_of(Some, Rest), quadro_cell(Square, Some), quadro_cell(Square, Cell), Cell != Some,
    parity_of(Near, Rest) : quadro_cell(Square, Near), Near != Cell;
    parity_word(Rest, Word), parity_word(1 - Rest, Needed), digit(Digit), Digit \ 2 = Rest.
see(Atom) :- quadro_cell(Square, Other), Other != Cell, parity_rests(Other, Atom).
