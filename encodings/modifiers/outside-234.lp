%* genre
title: Outside 234
rules: The digits outside a row or column stand in its second, third and fourth cell from that side, in any order.
modifies: sudoku
needs: [digits]
boards: {with: [one grid]}
keys:
  outside_234:
    {place: sides, value: list, min: 1, max: n, longest: 3, repeats: false, ordered: false, noun: outside clue,
     about: "digits that the line has in places 2 to 4, such as 1/4"}
generate: {max: 9}
*%

#include "../lib/clue/outside.lp".
#include "../lib/digit/among.lp".

among_cell(Clue, Index-1, Cell) :- claim(outside_234, Clue), Index = 2..4, cell_of(Clue, Index, Cell).

% The digits outside a line stand in its second, third and fourth cell.
among_place(Clue) :- claim(outside_234, Clue).

%gpasp #include "../generate/outside.lp".
