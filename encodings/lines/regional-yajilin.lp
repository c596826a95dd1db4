%* genre
title: Regional Yajilin
aliases: [Yajilin Regions]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits no cell twice. Shade the
  cells that it misses; no two of them may share a side. A number tells how many cells of its outlined region are shaded,
  and its own cell may be one of them.
group: lines
size: {max: 60, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, max: 1800, draw: corner, about: "the number of a region's shaded cells, in any cell of it"}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost shaded cell, or 0 if it has none.
puzzlink:
  yajilin-regions: {data: [borders regions inner=., "rooms grid ?=."], means: {o: shaded-outside}}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: link(Cell, Other), shaded(Cell).

#include "../lib/loop_inside.lp".
#include "../lib/missed_cells.lp".
#include "../lib/region_numbers.lp".

walkable(Cell) :- cell(Cell).
region_counts(Cell) :- shaded(Cell).

%gpasp #include "../generate/regional-yajilin.lp".
