%* genre
title: Putteria
rules: Write a number into exactly one cell of each outlined region, which is how many cells that region has. Numbers never
  share a side, and none repeats in a row or column. A cell with a cross stays empty, but counts for its region's size.
group: digits
size: {max: 40, default: 8}
boards: {with: [straight lines]}
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid:
    place: grid
    about: a given number, or x for a cell that stays empty
    value: number
    min: 1
    noun: given
    signs: {x: {name: cross, draw: cross, clue: true}}
answer:
  about: The last digit of each number in each marked line, with X for each empty cell.
puzzlink:
  putteria: {data: [borders regions, "numbers grid ?=x"]}
*%
% In:  region(Cell, Region); clues cell(Cell), a number or cross.
% Out: value(Cell, Number).

#include "../lib/beside.lp".
#include "../lib/grid_clues.lp".
#include "../lib/lines.lp".

region_size(Region, Size) :- region(_, Region), Size = { region(Cell, Region) }.
number_for(Cell, Size) :- region(Cell, Region), region_size(Region, Size).
{ value(Cell, Size) } :- number_for(Cell, Size).

% Each region has its size in exactly one cell.
:- region_size(Region, Size), not 1 { value(Cell, Size) : region(Cell, Region) } 1.

% Numbers never share a side.
:- beside(Cell, Other), value(Cell, _), value(Other, _).

% No number repeats in a row or column.
:- in_line(_, Line), region_size(_, Size), 2 { value(Cell, Size) : in_line(Cell, Line) }.

% A given number stays in its cell, and a cell with a cross stays empty.
clue_domain(cell(Cell), (Size; cross)) :- surveyed(cell(Cell)), number_for(Cell, Size).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), value(Cell, Size).
true_clue(cell(Cell), cross) :- claim(grid, cell(Cell), cross), not value(Cell, _).

%gpasp #include "../generate/putteria.lp".
