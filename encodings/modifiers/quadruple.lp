%* genre
title: Quadruple
aliases: [Quadruples, Quads, Quad Clues]
rules: The digits in a circle stand in the four cells around it, each at least as often as it is written.
modifies: sudoku
needs: [digits]
boards: any
keys:
  quadruples:
    {place: corner, value: list, min: 1, max: n, longest: 4, ordered: false, draw: white-circle, noun: quadruple,
     about: "corners with digits that stand around them, such as r1c1: 1/2/2"}
generate: {max: 9}
*%

#include "../lib/clue/corners.lp".
#include "../lib/digit/among.lp".

key(quadruples, corner).

% The digits in a circle stand in the four cells around it.
among_place(Circle) :- claim(quadruples, Circle).
among_cell(Circle, Index, Cell) :- claim(quadruples, Circle), cell_of(Circle, Index, Cell).

%gpasp #include "../generate/quadruple.lp".
