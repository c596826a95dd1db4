%* genre
title: Maxi Loop
aliases: [Maxi]
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every cell exactly once.
  It may enter an outlined region several times. A number tells how many cells the loop passes in its longest visit to
  that region.
group: lines
size: {max: 40, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, min: 1, max: 1600, draw: corner, about: "the cells of the longest visit to a region, in any cell of it"}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  maxi: {data: [borders regions inner_borders, "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: link(Cell, Other).

#include "../lib/full_loop.lp".
#include "../lib/inner_borders.lp".
#include "../lib/region_places.lp".
#include "../lib/visits.lp".

#defined blocked/1.

longest_asked(Region, Cells) :- claim(grid, cell(Cell), Cells), region(Cell, Region).
visits_measured(Region, Most+1) :- longest_asked(Region, _), Most = #max { Cells : longest_asked(Region, Cells) }.
visit_lasts(Region, 1) :- visits_measured(Region, _).

% A number counts the cells of the loop's longest visit to its region.
true_clue(cell(Cell), Cells) :-
    claim(grid, cell(Cell), Cells), region(Cell, Region), visit_lasts(Region, Cells), not visit_lasts(Region, Cells+1).

%gpasp #include "../generate/maxi-loop.lp".
