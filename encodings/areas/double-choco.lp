%* genre
title: Double Choco
aliases: [Dbchoco]
rules: Divide the grid along its lines into areas. Each consists of a grey half and a white half, which are each in one
  piece, share a side, and have the same shape, perhaps turned or mirrored. A number tells how many cells its half has.
  An area may hold any count of numbers, or none.
size: {max: 20, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grey: {place: cell, clue: false, draw: grey, noun: grey cell, about: the grey cells}
  grid: {place: grid, value: number, min: 1, about: the size of the cell's half}
draw: {grid: dashed}
puzzlink:
  dbchoco: {data: [cells grey, "numbers grid ?=."]}
*%
% In:  marked(Cell, grey); clues cell(Cell).
% Out: area_border(Cell, Other).

#include "../lib/grid_clues.lp".
#include "../lib/twin_halves.lp".

half_size(Cell, Size) :- firm(cell(Cell), Size).

% A number tells how many cells its half has.
clue_domain(cell(Cell), 1..Most) :- surveyed(cell(Cell)), half_room(Cell, Most).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), small_size(Cell, Size).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), Size > 5, Size { mates(Cell, White); mates(Grey, Cell) } Size.

% Redundant: a number rules out the halves of other sizes.
:- holds(cell(Cell), Size), small_size(Cell, Other), Other != Size.
:- holds(cell(Cell), Size), Size <= 5, in_large_half(Cell).

#include "../lib/framed.lp".
%gpasp #include "../generate/double-choco.lp".
