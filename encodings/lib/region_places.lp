% Where a new number for a region stands. It may be any up to the region's size.
% In: region(Cell, Region); clues cell(Cell).

#include "grid_clues.lp".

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
