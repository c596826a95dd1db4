% One block of shaded cells in each region, which keeps clear of the others. A number is its size.
% In:  region(Cell, Region), as facts; clues cell(Cell).
% Out: shaded(Cell).

#include "region_numbers.lp".
#include "region_sides.lp".

{ shaded(Cell) } :- cell(Cell).
region_counts(Cell) :- shaded(Cell).

% Each region has a shaded cell.
:- region(_, Region), not shaded(Cell) : region(Cell, Region).

% A block is traced from its first cell in reading order.
region_successor(Cell, Next) :- region(Cell, Region), Next = #min { Other : region(Other, Region), Other > Cell }, Next != #sup.
block_begun(Next) :- region_successor(Cell, Next), shaded(Cell).
block_begun(Next) :- region_successor(Cell, Next), block_begun(Cell).
block_step(Cell, Other; Other, Cell) :- within_region(Cell, Other).
block_traced(Cell) :- shaded(Cell), not block_begun(Cell).
block_traced(Other) :- block_traced(Cell), block_step(Cell, Other), shaded(Other).

% The shaded cells of a region are connected through their sides.
:- shaded(Cell), not block_traced(Cell).

% Two shaded cells never share a side across a thick border.
:- over_border(Cell, Other), shaded(Cell), shaded(Other).
