%* genre
title: Eliminate
aliases: [Eliminator]
rules: The digit on an arrow stands in none of the cells that it points at, up to the border.
modifies: sudoku
needs: [digits]
boards: {with: [straight lines, one grid]}
symbols: any
keys:
  eliminate_arrows:
    {place: cell, value: list, of: direction, each: true, longest: 8, ordered: false, draw: grey-arrow, noun: arrow,
     about: "cells with their arrows, such as r2c5: S/SW"}
generate: {max: 9}
*%

#include "../lib/ahead.lp".
#include "../lib/clue/each.lp".
#include "../lib/clue/spots.lp".
#include "../lib/clue/wrong_values.lp".

% An arrow never points at its own digit.
uses(eliminate_arrows, wrong_value).
wrong(Arrow, Way) :- claim(eliminate_arrows, Arrow, Way), cell_of(Arrow, 1, Cell), ahead(Cell, Way, _, Other),
    digit(Digit), value(Cell, Digit), value(Other, Digit).

#program generate.

#defined latin_digits/0.
idle_entry(Arrow, Way) :- claim(eliminate_arrows, Arrow, Way), cell_of(Arrow, 1, Cell), not ahead(Cell, Way, 2, _).
idle_entry(Arrow, Way) :- claim(eliminate_arrows, Arrow, Way), straight(Way), latin_digits.
