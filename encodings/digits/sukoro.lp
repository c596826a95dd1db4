%* genre
title: Sukoro
rules: Write numbers from 1 up into some cells. Each tells how many of the cells that share a side with it have a number.
  Equal numbers never share a side. All numbers are connected by their sides, and the grid is not left empty.
group: digits
size: {max: 40, default: 10}
boards: any
keys:
  grid: {place: grid, value: number, min: 1, max: sides, noun: given, about: a given number}
answer:
  about: The numbers in each marked line, with X for each empty cell.
puzzlink:
  sukoro: {data: "decimals grid ?=(a hidden number)"}
*%
% In:  clues cell(Cell).
% Out: value(Cell, Number).

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".

{ numbered(Cell) } :- cell(Cell).
value(Cell, Count) :- numbered(Cell), Count = { numbered(Other) : adjacent(Cell, Other) }, Count > 0.

% Each number tells how many of the cells beside it have one, and is never 0.
:- numbered(Cell), not value(Cell, _).

% Equal numbers never share a side.
:- beside(Cell, Other), value(Cell, Count), value(Other, Count).

% The grid is not left empty.
:- not numbered(_).

% A given number stays in its cell.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), value(Cell, Count).

% All numbers are connected.
in_set(numbers, Cell) :- numbered(Cell).
connected(numbers).
set_anchor(numbers, Cell) :- firm(cell(_), _), Cell = #min { Given : firm(cell(Given), _) }.

%gpasp #include "../generate/sukoro.lp".
