%* genre
title: Yajisan-Kazusan
aliases: [Yajikazu]
rules: Shade at least one cell. No two shaded cells share a side, and all unshaded cells are connected through their sides.
  An unshaded number counts the shaded cells in the direction of its arrow, up to the border. A number may be shaded, and
  then says nothing.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  grid: {place: grid, value: pointer, about: a clue such as 2S}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  yajikazu: {data: "pointers grid ?=."}
*%
% In:  clues cell(Cell), with the value (Count, Direction).
% Out: shaded(Cell).

#include "../lib/grid_clues.lp".
#include "../lib/rays.lp".
#include "../lib/some_shading.lp".
#include "../lib/sparse_shading.lp".

ray_from(Cell, Direction, #sup) :- clue(cell(Cell), (_, Direction)).
ray_from(Cell, Direction, #sup) :- grid_site(Cell), straight(Direction).
pointed_at(Cell, Direction, Other) :- ray(Cell, Direction, Step, Other), Step > 0, cell(Other).

% A number is shaded, or else it counts the shaded cells along its arrow.
true_clue(cell(Cell), (Count, Direction)) :- claim(grid, cell(Cell), (Count, Direction)), shaded(Cell).
true_clue(cell(Cell), (Count, Direction)) :-
    claim(grid, cell(Cell), (Count, Direction)), Count { shaded(Other) : pointed_at(Cell, Direction, Other) } Count.

% A new clue goes up to one more than could be true.
clue_domain(cell(Cell), (0..(Cells+3)/2, Direction)) :-
    surveyed(cell(Cell)), pointed_at(Cell, Direction, _), Cells = { pointed_at(Cell, Direction, Other) }.

%gpasp #include "../generate/yajisan-kazusan.lp".
