%* genre
title: Fuzuli
rules: Every square of two by two has an empty cell.
size: {default: 8}
boards: {with: [square cells]}
*%
% In:  setting(digits, Greatest); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/gapped.lp".
#include "../lib/squares.lp".

% Every square of two by two has an empty cell.
in_set(digits, Cell) :- cell_has_digit(Cell).
no_square(digits).

%gpasp #include "../generate/fuzuli.lp".
