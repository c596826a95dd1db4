%* genre
title: Mathrax
rules: A corner with no circle is free.
size: {max: 16, default: 7}
boards: {with: [square cells]}
*%
% The modifier of this name, on a Latin square.
% In:  clues cell(Cell) and at(mathrax, Corner).
% Out: value(Cell, Digit).

#include "latin-square.lp".
#include "../modifiers/mathrax.lp".

%gpasp #include "../generate/mathrax-latin.lp".
