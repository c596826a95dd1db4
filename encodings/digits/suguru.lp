%* genre
title: Suguru
aliases: [Tectonic, Number Blocks]
rules: Place a digit in each cell, so that each outlined region holds the digits from 1 to its number of cells.
  Equal digits never touch, not even at a corner.
group: digits
size: {max: 30, default: 8}
boards: any
puzzlink:
  suguru: {data: [borders regions inner=., "numbers grid ?=."], optional: holes}
*%
% In:  region(Cell, Region); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/at_corners.lp".
#include "../lib/digit/full_regions.lp".

% Equal digits do not touch, not even at a corner.
:- at_corner(Corner, _), digit(Digit), 2 { value(Cell, Digit) : at_corner(Corner, Cell) }.

%gpasp #include "../generate/suguru.lp".
