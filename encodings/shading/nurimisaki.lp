%* genre
title: Nurimisaki
rules: Shade some empty cells. The unshaded cells hang together by their sides, and no square of two by two is all shaded
  or all unshaded. A dead end is an unshaded cell that shares a side with just one other. Every circle is a dead end,
  and every dead end has a circle. A number counts the unshaded cells in a straight line from its circle, its own included.
group: shading
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the number of cells seen from a dead end, or ? for an empty circle
    value: number
    min: 2
    max: 30
    draw: white-circle
    signs: {"?": {name: hidden, draw: white-circle, noun: circle}}
    dropped: "?"
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  nurimisaki: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/in_view.lp".
#include "../lib/some_shading.lp".
#include "../lib/squares.lp".

circle(Cell) :- given(cell(Cell), _).
circle(Cell) :- marked(Cell, hidden).
{ shaded(Cell) } :- cell(Cell), not circle(Cell).
unshaded(Cell) :- cell(Cell), not shaded(Cell).

% The unshaded cells hang together, and neither colour fills a square of two by two.
in_set(paths, Cell) :- unshaded(Cell).
in_set(walls, Cell) :- shaded(Cell).
connected(paths).
no_square(paths; walls).

% A circle shares a side with exactly one unshaded cell.
:- circle(Cell), not 1 { unshaded(Other) : adjacent(Cell, Other) } 1.

% An unshaded cell without a circle is no dead end.
:- unshaded(Cell), not circle(Cell), adjacent(Cell, Exit), unshaded(Exit), shaded(Other) : adjacent(Cell, Other), Other != Exit.

% Redundant: where there is a circle, no unshaded cell is alone.
:- circle(_), unshaded(Cell), not circle(Cell), { unshaded(Other) : adjacent(Cell, Other) } 1.

view_from(Cell, Count) :- firm(cell(Cell), Count).
view_from(Cell, #sup) :- given(cell(Cell), _), not firm(cell(Cell), _).
view_from(Cell, #sup) :- surveyed(cell(Cell)).
sees_for(Cell, Way, Steps) :- in_view(Cell, Way, Other), ray(Cell, Way, Steps, Other).

own(grid, domain).
clue_domain(cell(Cell), Steps+1) :- grid_site(Cell), straight(Way), ray(Cell, Way, Steps, _), Steps > 0.

% A number counts the unshaded cells in a straight line from its circle, its own included.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), sees_for(Cell, Way, Count-1), not sees_for(Cell, Way, Count).

%gpasp #include "../generate/nurimisaki.lp".
