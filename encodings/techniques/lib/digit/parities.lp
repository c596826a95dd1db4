% Out: parity_of(Cell, Rest), for a cell that is known to hold an odd (1) or even (0) digit; parity_rests(Cell, Atom), how that is known;
%      parity_state(Cell, Words), which says so; parity_word(Rest, Word).

#include "amounts.lp".

parity_word(0, "even"; 1, "odd").

#program technique.

parity_of(Cell, Digit \ 2) :- sure(value(Cell, Digit)), digit(Digit).
parity_of(Cell, Rest) :- digit_due(Cell), parity_word(Rest, _), Digit \ 2 = Rest : unsure(value(Cell, Digit)).
parity_rests(Cell, empty(Cell)) :- parity_of(Cell, _).
parity_rests(Cell, value(Cell, Digit)) :- parity_of(Cell, Rest), digit_due(Cell), digit(Digit), Digit \ 2 != Rest.
parity_state(Cell, words("is", Word)) :- parity_of(Cell, Rest), parity_word(Rest, Word), not digit_due(Cell).
parity_state(Cell, words("has only", Word, "candidates")) :- parity_of(Cell, Rest), parity_word(Rest, Word), digit_due(Cell).
