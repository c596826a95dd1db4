%* genre
keys:
  grid:
    place: grid
    about: how many sides of the cell are borders, or x for a black cell
    value: number
    max: 3
    signs: {x: {name: hole, draw: black, noun: black cell}}
draw: {grid: dashed}
*%
% Numbers that count the borders round their cells, in a tiling.
% In: as tilings.lp; clues cell(Cell).

#include "grid_clues.lp".
#include "tilings.lp".

form_borders(Form, (Row, Column), Count) :-
    form_cell(Form, (Row, Column)), Count = #count { Down, Right : straight((Down, Right)), not form_cell(Form, (Row+Down, Column+Right)) }.
miscounts((Form, (Row-Down, Column-Right)), cell((Row, Column)), Count) :-
    clue(cell((Row, Column)), _), asked(cell((Row, Column)), Count), form_borders(Form, (Down, Right), Other), Other != Count.
barred_placing(Placing) :- miscounts(Placing, Clue, Count), firm(Clue, Count).

% A number counts the borders round its cell, and the edge of the grid is a border too.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), 4-Count { area_step(Cell, Other) } 4-Count.

% Redundant: no area fits over a number if it gives that cell another count of borders.
:- miscounts(Placing, Clue, Count), holds(Clue, Count), laid(Placing).

#include "framed.lp".
