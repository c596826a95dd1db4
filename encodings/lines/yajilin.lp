%* genre
title: Yajilin
aliases: [Yajilin (Diagonal Clues), Yajilin Diagonal, Yajirin]
rules: Draw one closed loop through the centres of white cells, horizontally and vertically, visiting no cell
  twice. Shade the white cells that it misses; no two of them may share a side. A number in a grey cell counts
  the shaded cells in the direction of its arrow, up to the border.
group: lines
size: {max: 150, default: 8}
boards: {with: [straight lines]}
keys:
  grid:
    place: grid
    about: a clue such as 2S or 0NE, or x for a grey cell with no clue
    value: pointer
    draw: grey
    signs: {x: {name: grey, draw: grey}}
    dropped: x
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost shaded cell, or 0 if it has none.
puzzlink:
  yajilin, yajirin: {data: "pointers grid ?=x", looks: b, means: {o: shaded-outside}}
*%
% In:  marked(Cell, grey), clues cell(Cell) with the value (Count, Direction).
% Out: link(Cell, Other), and shaded(Cell) for the cells that the loop misses.

#include "../lib/grid_clues.lp".
#include "../lib/missed_cells.lp".
#include "../lib/rays.lp".

grey(Cell) :- given(cell(Cell), _).
grey(Cell) :- marked(Cell, grey).
walkable(Cell) :- cell(Cell), not grey(Cell).

ray_from(Cell, Direction, #sup) :- clue(cell(Cell), (_, Direction)).
ray_from(Cell, Direction, #sup) :- grid_site(Cell), direction(Direction).

% A number counts the shaded cells along its arrow, up to the border and past grey cells.
true_clue(cell(Cell), (Count, Direction)) :-
    claim(grid, cell(Cell), (Count, Direction)), Count { shaded(Other) : ray(Cell, Direction, _, Other) } Count.

% A new clue points at a white neighbour.
aim(Cell, Direction) :- surveyed(cell(Cell)), clue(cell(Cell), (_, Direction)).
aim(Cell, Direction) :- grid_site(Cell), ray(Cell, Direction, 1, Other), walkable(Other).
clue_domain(cell(Cell), (0..Most, Direction)) :-
    aim(Cell, Direction), Most = #count { Other : ray(Cell, Direction, _, Other), walkable(Other) }.

%gpasp #include "../generate/yajilin.lp".
