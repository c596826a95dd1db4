%* genre
title: Paint Area
rules: Shade some regions, each as a whole. All shaded cells are connected through their sides, and no square of two by two
  cells is all shaded or all unshaded. A number counts the shaded cells that share a side with its cell, which may itself
  be shaded.
group: shading
size: {max: 50, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, max: sides, about: "the number of shaded cells beside it"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  paintarea: {data: [borders regions inner=., "decimals grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/squares.lp".
#include "../lib/whole_regions.lp".

% The shaded cells are connected, and neither kind fills a square of two by two. So every such square has both.
in_set(painted, Cell) :- shaded(Cell).
in_set(bare, Cell) :- cell(Cell), not shaded(Cell).
connected(painted).
no_square(painted; bare).
set_anchor(painted, (First; Second; Third; Fourth)) :- size(Rows, Columns), First = (Rows/2, Columns/2), quad(First, Second, Third, Fourth).

% A number counts the shaded cells that share a side with its cell.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { shaded(Other) : adjacent(Cell, Other) } Count.

%gpasp #include "../generate/paint-area.lp".
