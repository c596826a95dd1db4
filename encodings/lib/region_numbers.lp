% Numbers that count some of their region's cells, wherever in it they stand.
% In: region(Cell, Region); region_counts(Cell), for each cell that counts; clues cell(Cell).

#include "region_places.lp".
#include "tallies.lp".

tally_asked(region(Region), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region).
tally_cell(region(Region), Cell) :- tally_asked(region(Region), _), region(Cell, Region).
tally_on(region(Region), Cell) :- tally_cell(region(Region), Cell), region_counts(Cell).

% A number tells how many cells of its region are filled in.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region), tally_is(region(Region), Count).
