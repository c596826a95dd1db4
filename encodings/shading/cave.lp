%* genre
title: Cave
aliases: [Corral, Bag]
rules: Shade some empty cells so that the unshaded ones form one cave, connected through their sides. Every shaded cell is
  connected to the border of the grid through shaded cells that share sides. A number counts the cave cells that can be
  seen from it along its row and column, its own included; a shaded cell blocks the view. A question mark stands for any
  number.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines, a border]}
keys:
  grid:
    place: grid
    about: the number of cells seen, or ? where it is hidden
    value: number
    min: 1
    max: 99
    signs: {"?": {name: hidden, noun: question mark, clue: true}}
answer:
  scheme: runs
  reads: cave
  about: For each marked line, the last digit of the length of each run of cave cells, or 0 if it has none.
draw: {grid: dashed}
puzzlink:
  cave, bag: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell) for the cells outside the cave, and cave(Cell) for the answer key.

#include "../lib/connected.lp".
#include "../lib/unchequered.lp".
#include "../lib/views.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).
cave(Cell) :- cell(Cell), not shaded(Cell).
#show cave/1.

% The cave is connected.
in_set(cave, Cell) :- cave(Cell).
connected(cave).
set_anchor(cave, Cell) :- earliest_clue(cell(Cell)), holds(cell(Cell), _).

% Every shaded cell is connected to the border.
in_set(shaded, Cell) :- shaded(Cell).
connected_to_border(shaded).

%gpasp #include "../generate/cave.lp".
