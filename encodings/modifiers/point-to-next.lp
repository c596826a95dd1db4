%* genre
title: Point to Next
rules: An arrow points at a digit that is 1 more than its own, at any distance.
modifies: sudoku
needs: [a digit in every cell]
boards: {with: [straight lines, one grid]}
symbols: {with: [numbers, no empty cell]}
keys:
  next_arrows:
    {place: cell, value: list, of: direction, each: true, longest: 8, ordered: false, draw: grey-arrow, noun: arrow,
     about: "cells with their arrows, such as r2c5: S/SW"}
generate: {max: 9}
*%

#include "../lib/ahead.lp".
#include "../lib/clue/each.lp".
#include "../lib/clue/spots.lp".
#include "../lib/clue/wrong_values.lp".

% An arrow points at a digit that is 1 more than its own.
uses(next_arrows, wrong_value).
wrong(Arrow, Way) :- claim(next_arrows, Arrow, Way), cell_of(Arrow, 1, Cell), value(Cell, Digit),
    not value(Other, Digit+1) : ahead(Cell, Way, _, Other).
