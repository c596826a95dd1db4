%* genre
title: Nurimaze
rules: Shade some regions, each as a whole, to make a maze. No square of two by two cells is all shaded or all unshaded.
  The unshaded cells are connected through their sides, form no loop, and include every cell with a sign. The one way
  from S to G passes all circles and no triangle.
group: shading
size: {max: 50, default: 10}
boards: any
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid:
    place: grid
    required: true
    about: s for the start, g for the goal, o for a circle and t for a triangle
    signs:
      s: {name: start, label: S, count: 1}
      g: {name: goal, label: G, count: 1}
      o: {name: circle, draw: white-circle, clue: true}
      t: {name: triangle, draw: white-triangle, clue: true}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  nurimaze: {data: [borders regions inner=., fours grid 1=s 2=g 3=o 4=t]}
*%
% In:  region(Cell, Region); marked(Cell, start) and marked(Cell, goal); clues cell(Cell), circle or triangle.
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/squares.lp".
#include "../lib/touching.lp".
#include "../lib/whole_regions.lp".

maze_end(Cell) :- marked(Cell, (start; goal)).

% S and G are not shaded.
:- maze_end(Cell), shaded(Cell).

% The unshaded cells are connected, and neither kind fills a square of two by two.
in_set(walls, Cell) :- shaded(Cell).
in_set(paths, Cell) :- cell(Cell), not shaded(Cell).
connected(paths).
no_square(walls; paths).
set_anchor(paths, Cell) :- marked(Cell, start).

% Each step between unshaded cells leads away from S, one way or the other.
1 { maze_leads(Cell, Other); maze_leads(Other, Cell) } 1 :- beside(Cell, Other), not shaded(Cell), not shaded(Other).

% The unshaded cells form no loop.
:- cell(Cell), 2 { maze_leads(Other, Cell) : adjacent(Cell, Other) }.
:- maze_leads(_, Cell), marked(Cell, start).

% Redundant: a wall that does not hang from the border has a loop round it.
uses(board, on_border).
maze_moored(Cell) :- plain_board, shaded(Cell), on_border(Cell).
maze_moored(Other) :- maze_moored(Cell), touching(Cell, Other), shaded(Other).
:- plain_board, shaded(Cell), not maze_moored(Cell).

% The way is traced back from G.
on_way(Cell) :- marked(Cell, goal).
on_way(Cell) :- on_way(Next), maze_leads(Cell, Next).

% Redundant: the way has one neighbour at each end, and two at any other cell.
:- maze_end(Cell), not on_way(Cell).
:- maze_end(Cell), not 1 { on_way(Other) : adjacent(Cell, Other) } 1.
:- on_way(Cell), not maze_end(Cell), not 2 { on_way(Other) : adjacent(Cell, Other) } 2.

clue_domain(cell(Cell), (circle; triangle)) :- surveyed(cell(Cell)), not maze_end(Cell).

% The way from S to G passes every circle.
true_clue(cell(Cell), circle) :- claim(grid, cell(Cell), circle), on_way(Cell), not shaded(Cell).

% A triangle is not shaded, and lies off the way from S to G.
true_clue(cell(Cell), triangle) :- claim(grid, cell(Cell), triangle), not on_way(Cell), not shaded(Cell).

%gpasp #include "../generate/nurimaze.lp".
