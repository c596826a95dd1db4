%* genre
title: Quad Max
rules: An arrow on a corner points at the cell whose digit is greater than each of the other three around it.
modifies: sudoku
needs: [a digit in every cell]
boards: {with: [square cells]}
symbols: {with: [numbers, no empty cell]}
keys:
  quad_max:
    {place: corner, value: direction, choices: [NW, NE, SW, SE], draw: white-circle, noun: corner arrow,
     about: "corners with the way to their greatest digit, such as r1c1: SE"}
generate: {max: 9}
*%

#include "../lib/clue/corners.lp".
#include "../lib/clue/wrong_values.lp".
#include "../lib/digit/order.lp".

quad_way((-1, -1), 1; (-1, 1), 2; (1, 1), 3; (1, -1), 4).

% An arrow on a corner points at a digit that is greater than the other three.
uses(quad_max, wrong_value).
wrong(Arrow, Way) :- claim(quad_max, Arrow, Way), quad_way(Way, Index), cell_of(Arrow, Index, Cell),
    in_clue(Arrow, Other), Other != Cell, at_least(Other, Digit), not at_least(Cell, Digit+1).
