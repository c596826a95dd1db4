%* genre
title: Fortress
aliases: [Maximum]
rules: Where a grey cell and a white cell share a side, the grey one holds the greater digit.
modifies: sudoku
needs: [digits]
boards: any
keys:
  fortress: {place: cell, clue: false, draw: grey, noun: fortress cell, about: cells that are greater than those around them}
*%
% In: marked(Cell, fortress). It is no clue, since taking one away would bind its neighbours in a new way.

#include "../lib/adjacent.lp".
#include "../lib/digit/order.lp".

% A grey cell holds a digit, which is greater than any in a white cell beside it.
:- marked(Cell, fortress), not cell_has_digit(Cell).
:- marked(Cell, fortress), adjacent(Cell, Other), not marked(Other, fortress),
   at_least(Other, Digit), not at_least(Cell, Digit+1).

%gpasp #include "../generate/fortress.lp".
