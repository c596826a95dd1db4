%* genre
title: Detour
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every cell exactly once.
  A number tells in how many cells of its outlined region the loop turns.
group: lines
size: {max: 40, default: 10}
boards: {with: [straight lines]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, max: 1600, draw: corner, about: "the number of turns in a region, in any cell of it"}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  detour: {data: [borders regions inner=., "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: link(Cell, Other).

#include "../lib/full_loop.lp".
#include "../lib/region_places.lp".
#include "../lib/tallies.lp".
#include "../lib/turns.lp".

#defined blocked/1.

tally_asked(turns(Region), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region).
tally_cell(turns(Region), Cell) :- tally_asked(turns(Region), _), region(Cell, Region).
tally_on(turns(Region), Cell) :- tally_cell(turns(Region), Cell), turn(Cell).

% A number counts the cells of its region in which the loop turns.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region), tally_is(turns(Region), Count).

%gpasp #include "../generate/detour.lp".
