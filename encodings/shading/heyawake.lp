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
#include "../lib/sparse_shading.lp".
#include "../lib/steps.lp".

region_counts(Cell) :- shaded(Cell).

% A passage starts just before a border, and runs through the next room to its far end.
stepping(Direction) :- axis(Direction).
door(Cell, Direction) :- axis(Direction), next(Cell, Direction, Other), region(Cell, Room), not region(Other, Room).
door(Cell, Direction) :- inner_border(_, One, Two), (Cell, Other) = (One, Two; Two, One), axis(Direction), next(Cell, Direction, Other).
passage(Start, Direction, Next) :- door(Start, Direction), next(Start, Direction, Next).
passage(Start, Direction, Next) :- passage(Start, Direction, Cell), not door(Cell, Direction), next(Cell, Direction, Next), Next != Start.

% No straight run of unshaded cells crosses two borders.
:- passage(Start, Direction, Last), door(Last, Direction), next(Last, Direction, Beyond),
   not shaded(Start), not shaded(Beyond), not shaded(Cell) : passage(Start, Direction, Cell).

%gpasp #include "../generate/heyawake.lp".
