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

#include "grid_clues.lp".
#include "steps.lp".

wall(Cell) :- given(cell(Cell), _).
wall(Cell) :- marked(Cell, wall).
floor(Cell) :- cell(Cell), not wall(Cell).

% For speed, only the cells with a number get their neighbours.
stepping(Direction) :- axis(Direction).
beside_number(Cell, Other) :- claim(grid, cell(Cell), _), axis(Direction), next(Cell, Direction, Other).
beside_number(Cell, Other) :- claim(grid, cell(Cell), _), axis(Direction), next(Other, Direction, Cell).

% A number tells how many of the cells that share a side with it are filled in.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { wall_counts(Other) : beside_number(Cell, Other) } Count.
