%* genre
title: Touchy
rules: Every cell shares a side with at least one whose digit is 1 more or 1 less than its own.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
generate: {max: 9}
*%

#include "../lib/adjacent.lp".

% Every digit is beside one that is 1 more or 1 less.
:- value(Cell, Digit), not value(Other, Next) : adjacent(Cell, Other), digit(Next), |Next - Digit| = 1.
