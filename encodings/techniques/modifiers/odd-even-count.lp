#include "../lib/clue/sources.lp".
#include "../lib/digit/parities.lp".

counting_cell(Id, Value, Cell) :- claim(parity_circles, Mark), cell_of(Mark, 1, Cell), clue_source(Mark, Id, Value).

#program technique.

counts_around(Id, Cell, Rest, Known, Most) :- counting_cell(Id, Value, Cell), source_on(Id, Value), parity_word(Rest, _),
    Known = #count { Near : touching(Cell, Near), parity_of(Near, Rest) }, Most = #count { Near : touching(Cell, Near), not parity_of(Near, 1 - Rest) }.
parity_around(Cell, Atom) :- counting_cell(_, _, Cell), touching(Cell, Near), parity_rests(Near, Atom).

% Count of a circle (2): {~Id}At least {Known} and at most {Most} of the digits around the circle in {Cell} are {Word}, so {so}.
so_not(value(Cell, Digit)) :- counts_around(Id, Cell, Rest, Known, Most), parity_word(Rest, Word), digit(Digit), Digit \ 2 = Rest, not Known <= Digit <= Most.
see(Atom) :- parity_around(Cell, Atom).

% Full circle (2): {~Id}The {Count} in the circle at {Cell} already touches {Count} [digit that is|digits that are] {Word}, so the others around it are {Needed}.
so_not(value(Other, Digit)) :- counts_around(Id, Cell, Count \ 2, Count, _), sure(value(Cell, Count)), parity_word(Count \ 2, Word), parity_word(1 - Count \ 2, Needed),
    touching(Cell, Other), not parity_of(Other, _), digit(Digit), Digit \ 2 = Count \ 2.
see(Atom) :- parity_around(Cell, Atom).

% Last cells of a circle (2): {~Id}The {Count} in the circle at {Cell} needs all the cells around it that can be {Word}. So {Other...} [is|are] {Word}.
so_not(value(Other, Digit)) :- counts_around(Id, Cell, Count \ 2, _, Count), sure(value(Cell, Count)), parity_word(Count \ 2, Word),
    touching(Cell, Other), not parity_of(Other, _), digit(Digit), Digit \ 2 != Count \ 2.
see(Atom) :- parity_around(Cell, Atom).
