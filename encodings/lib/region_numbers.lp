% Numbers that count some of their region's cells, wherever in it they stand.
% In: region(Cell, Region); region_counts(Cell), for each cell that counts; clues cell(Cell).
%     Rules that give the numbers another meaning say own(grid, meaning), and get only the places of new ones.

#include "grid_clues.lp".
#include "tallies.lp".

#defined region_counts/1.

tally_asked(region(Region), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region), not own(grid, meaning).
tally_cell(region(Region), Cell) :- tally_asked(region(Region), _), region(Cell, Region).
tally_on(region(Region), Cell) :- tally_cell(region(Region), Cell), region_counts(Cell).

% A number tells how many cells of its region are filled in.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), region(Cell, Region), tally_is(region(Region), Count).

% A new number goes into the first cell of a region that has none.
own(grid, domain).
region_numbered(Region) :- region(Cell, Region), clue(cell(Cell), _).
number_place(Cell) :- clue(cell(Cell), _).
number_place(Cell) :- surveyed(cell(Cell)), assuming.
number_place(Cell) :- surveyed(cell(Cell)), region(Cell, Region), not region_numbered(Region),
    Cell <= Other : region(Other, Region).
clue_domain(cell(Cell), 0..Cells) :-
    surveyed(cell(Cell)), number_place(Cell), region(Cell, Region), Cells = #count { Other : region(Other, Region) }.

#program read.

% In a symmetric grid, the later of two twin regions has its number opposite the other's.
#defined _turned/2.
number_place(Opposite) :- _turned(Cell, Opposite), region(Cell, Region), region(Opposite, Twin), Region != Twin,
    Cell <= Other : region(Other, Region); Cell <= Other : region(Other, Twin).
number_place(Centre) :- _turned(Centre, Centre).
