%* genre
title: Minesweeper
aliases: [Mines]
rules: Place mines in some of the empty cells, at most one in each. A number tells how many of the cells that touch it,
  at a side or a corner, hold a mine. A cell with a number or a question mark has none. If the total of mines is given,
  place exactly so many.
group: objects
size: {max: 100, default: 10}
boards: any
ground_once: true
keys:
  grid:
    place: grid
    about: the number of mines that touch the cell, or ? where it is hidden
    value: number
    max: ring
    signs: {"?": {name: hidden, noun: question mark, clue: true}}
  mines: {place: whole, value: number, about: "the total of mines, if it is known"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell with a mine and X for any other.
draw: {shaded: mine}
puzzlink:
  mines: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden; optionally setting(mines, Total).
% Out: shaded(Cell) for the mines.

#include "../lib/clear_clues.lp".
#include "../lib/grid_clues.lp".
#include "../lib/touching.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).
true_clue(cell(Cell), hidden) :- asked(cell(Cell), hidden).

% A number counts the mines that touch its cell.
true_clue(cell(Cell), Count) :-
    claim(grid, cell(Cell), Count), not shaded(Cell), Count { shaded(Other) : touching(Cell, Other) } Count.

% The grid holds the given total of mines.
:- setting(mines, Total), not Total { shaded(Cell) } Total.

%gpasp #include "../generate/minesweeper.lp".
