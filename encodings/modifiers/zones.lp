%* genre
title: Zones
rules: A dashed cage holds each of the small digits in its corner, at least as often as it is written there.
modifies: sudoku
needs: [digits]
boards: any
keys:
  zones:
    {place: area, value: list, min: 1, max: n, ordered: false, draw: cage, noun: zone,
     about: "areas with some of their digits, such as r1c3 r1c4 r2c4: 1/2"}
generate: {max: 9, always: [zones]}
*%

#include "../lib/clue/cages.lp".
#include "../lib/digit/among.lp".

among_cell(Cage, Place, Cell) :- claim(zones, Cage), in_area(Cage, Cell), Place = { in_area(Cage, Other) : Other <= Cell }.

% A zone holds the digits in its corner.
among_place(Cage) :- claim(zones, Cage).

%gpasp #include "../generate/quadruple.lp".
