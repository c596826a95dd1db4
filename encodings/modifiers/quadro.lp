%* genre
title: Quadro
rules: Every square of two by two cells holds an odd and an even digit.
modifies: sudoku
needs: [digits]
boards: {with: [square cells]}
*%

#include "../lib/at_corners.lp".
#include "../lib/corners.lp".
#include "../lib/digit/parity.lp".

% Every square of two by two holds an odd and an even digit.
:- corner(Corner), not odd(Cell) : at_corner(Corner, Cell).
:- corner(Corner), not even(Cell) : at_corner(Corner, Cell).
