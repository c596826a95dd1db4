%* genre
title: Ripple Effect
aliases: [Hakyuu]
rules: Place a digit in each cell, so that each outlined region holds the digits from 1 to its number of cells.
  Two equal digits in a row or column have at least as many cells between them as that digit says.
group: digits
size: {max: 30, default: 10}
boards: {with: [straight lines]}
puzzlink:
  ripple, hakyukoka: {data: [borders regions inner=., "numbers grid ?=."], optional: holes}
*%
% In:  region(Cell, Region); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/digit/full_regions.lp".
#include "../lib/directions.lp".
#include "../lib/rays.lp".

ray_from(Cell, Direction, Most) :- region(Cell, Region), region_cells(Region, Most), axis(Direction).

% Two equal digits in a row or column have at least that many cells between them.
:- value(Cell, Digit), axis(Direction), ray(Cell, Direction, Distance, Other), 0 < Distance <= Digit, value(Other, Digit).

%gpasp #include "../generate/ripple-effect.lp".
