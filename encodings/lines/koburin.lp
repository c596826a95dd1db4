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
    max: sides
    draw: grey
    signs: {x: {name: grey, draw: grey}}
    dropped: x
answer:
  scheme: leftmost
  reads: shaded
  about: For each row from the top, the last digit of the column of its leftmost shaded cell, or 0 if it has none.
puzzlink:
  koburin:
    data: "fives grid ?=x"
    looks: b
    flags: {o: every shaded cell lies outside the loop, m: a number also counts the cells at its corners}
*%
% In:  marked(Cell, grey), clues cell(Cell).
% Out: link(Cell, Other), shaded(Cell).

#include "../lib/adjacent.lp".
#include "../lib/grid_clues.lp".
#include "../lib/missed_cells.lp".

grey(Cell) :- given(cell(Cell), _).
grey(Cell) :- marked(Cell, grey).
walkable(Cell) :- cell(Cell), not grey(Cell).

% A number counts the shaded cells that share a side with it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { shaded(Other) : adjacent(Cell, Other) } Count.

%gpasp #include "../generate/koburin.lp".
