% A Latin square of the digits 1 to n, with no cell empty.
% Out: digit(Digit), value(Cell, Digit).

#include "latin.lp".

digit(1..Size) :- size(Size, _).
symbol(Digit) :- digit(Digit).

% A cell holds exactly one digit.
:- open(Cell), not 1 #count { Digit : value(Cell, Digit) } 1.
