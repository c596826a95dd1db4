%* genre
title: Koburin
rules: Draw one closed loop through the centres of white cells, horizontally and vertically, that visits no cell twice. Shade
  the white cells that it misses; no two of them may share a side. A number in a grey cell counts the shaded cells that
  share a side with it.
group: lines
size: {max: 60, default: 10}
boards: any
keys:
  grid:
    place: grid
    about: the number of shaded cells beside a grey one, or x for a grey cell with no clue
    value: number
    max: ring
    draw: grey
    signs: {x: {name: grey, draw: grey}}
    dropped: x
  count_corners: {place: whole, value: flag, about: a number counts all eight cells around it,
    rule: "In this puzzle, a number also counts the shaded cells that touch it only at a corner."}
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost shaded cell, or 0 if it has none.
puzzlink:
  koburin: {data: "fives grid ?=x", looks: b, means: {o: shaded-outside, m: count_corners}}
*%
% In:  marked(Cell, grey), clues cell(Cell), option(count_corners).
% Out: link(Cell, Other), shaded(Cell).

#include "../lib/adjacent.lp".
#include "../lib/grid_clues.lp".
#include "../lib/loop_inside.lp".
#include "../lib/missed_cells.lp".
#include "../lib/touching.lp".

grey(Cell) :- given(cell(Cell), _).
grey(Cell) :- marked(Cell, grey).
walkable(Cell) :- cell(Cell), not grey(Cell).

counted_by(Cell, Other) :- adjacent(Cell, Other).
counted_by(Cell, Other) :- touching(Cell, Other), option(count_corners).

% A number counts the shaded cells next to it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { shaded(Other) : counted_by(Cell, Other) } Count.

own(grid, domain).
clue_domain(cell(Cell), 0..Most) :- grid_site(Cell), Most = { counted_by(Cell, Other) }.

%gpasp #include "../generate/koburin.lp".
