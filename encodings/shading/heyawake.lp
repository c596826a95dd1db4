%* genre
title: Heyawake
rules: Shade some cells. No two shaded cells share a side, and all unshaded cells are connected through their sides. A number
  counts the shaded cells of its room, and may itself be shaded. No straight run of unshaded cells crosses two thick
  borders.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each room"}
  grid: {place: grid, value: number, max: 1250, draw: corner, about: "the number of shaded cells in a room, in any cell of it"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
clingo: [--eq=0, --trans-ext=no, --save-progress=1]
puzzlink:
  heyawake, heyawacky: {data: [borders regions inner_borders, "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/inner_borders.lp".
#include "../lib/region_numbers.lp".
#include "../lib/room_runs.lp".
#include "../lib/sparse_shading.lp".

region_counts(Cell) :- shaded(Cell).

%gpasp #include "../generate/heyawake.lp".
