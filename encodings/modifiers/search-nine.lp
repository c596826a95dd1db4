%* genre
title: Search Nine
aliases: [Search 9, Search Six, Search 6]
rules: An arrow points at the greatest digit, which is 9 with the digits 1 to 9. The digit on the arrow says how many steps
  away that is.
modifies: sudoku
needs: [a digit in every cell]
boards: {with: [straight lines, one grid]}
symbols: {with: [numbers, no empty cell]}
keys:
  search_arrows:
    {place: cell, value: list, of: direction, each: true, longest: 8, ordered: false, draw: grey-arrow, noun: arrow,
     about: "cells with their arrows, such as r2c5: S/SW"}
generate: {max: 9, symmetric: false}
*%

#include "../lib/ahead.lp".
#include "../lib/clue/each.lp".
#include "../lib/clue/spots.lp".
#include "../lib/clue/wrong_values.lp".
#include "../lib/digit/range.lp".

% The digit on an arrow says how many steps along it the greatest digit stands.
uses(search_arrows, wrong_value).
wrong(Arrow, Way) :- claim(search_arrows, Arrow, Way), cell_of(Arrow, 1, Cell), value(Cell, Steps), top_digit(Top),
    not value(Other, Top) : ahead(Cell, Way, Steps, Other).
