% A Latin square of the digits 1 to n, with no cell empty.
% Out: digit(Digit), value(Cell, Digit).

#include "latin.lp".

digit(1..Size) :- size(Size, _).
symbol(Digit) :- digit(Digit).

% Redundant: n digits fill the n cells of a row.
:- cell(Cell), not filled(Cell).
