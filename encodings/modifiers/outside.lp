%* genre
title: Outside
rules: The digits outside a row or column stand in its cells of the nearest outlined area, in any order.
modifies: sudoku
needs: [digits, boxes]
boards: {with: [one grid]}
keys:
  outside:
    {place: sides, value: list, min: 1, max: n, ordered: false, noun: outside clue,
     about: "digits that the line has in its first box, such as 1/4"}
generate: {max: 9}
*%

#include "../lib/clue/outside.lp".
#include "../lib/digit/among.lp".
#include "../lib/digit/first_box.lp".

% The digits outside a line stand in its cells of the nearest box.
among_place(Clue) :- claim(outside, Clue).
among_cell(outside(outside, Sight), Place, Cell) :- claim(outside, outside(outside, Sight)), in_first_box(Sight, Place, Cell).

%gpasp #include "../generate/outside.lp".
