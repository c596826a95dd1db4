%* genre
keys:
  grid:
    place: grid
    about: x for a black cell, or a number for a black cell that shows it
    value: number
    max: sides
    draw: black
    signs: {x: {name: wall, draw: black}}
    dropped: x
*%
% Black cells, whose numbers count the objects beside them.
% In:  marked(Cell, wall), clues cell(Cell); wall_counts(Cell), for each cell that holds an object.
% Out: wall(Cell), and floor(Cell) for the others.

#include "adjacent.lp".
#include "grid_clues.lp".

wall(Cell) :- given(cell(Cell), _).
wall(Cell) :- marked(Cell, wall).
floor(Cell) :- cell(Cell), not wall(Cell).

% A number tells how many of the cells that share a side with it are filled in.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { wall_counts(Other) : adjacent(Cell, Other) } Count.
