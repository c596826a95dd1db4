%* genre
title: Fillomino
aliases: [Polyominous, Allied Occupation]
rules: Divide the grid into areas along its lines, and write into every cell how many cells its area has. Two areas of
  the same size never share a side. An area may hold one given number, several or none, and may have any size.
size: {max: 30, default: 10}
boards: any
keys:
  grid: {place: grid, value: number, min: 1, about: the size of the cell's area}
  up_to_three: {place: whole, value: flag, about: no area has more than three cells,
    rule: "In this puzzle, no area has more than three cells."}
answer:
  scheme: spell
  reads: value
  about: For each marked line, the size of each cell's area. Only a number's last digit is written.
draw: {grid: dashed}
clingo: [--eq=0, --trans-ext=no, --loops=no, --score-res=multiset, --save-progress=1]
puzzlink:
  fillomino: {data: "numbers grid ?=.", optional: borders given_borders, means: {t: up_to_three}}
*%
% In:  clues cell(Cell), option(up_to_three).
% Out: value(Cell, Size), area_border(Cell, Other).

#include "../lib/area_sizes.lp".
#include "../lib/area_stretch.lp".
#include "../lib/given_borders.lp".
#include "../lib/grid_clues.lp".

% Each cell shows the size of its area.
value(Cell, Size) :- area_size(Cell, Size).

% Two areas of the same size never share a side.
:- area_border(Cell, Other), same_size(Cell, Other).

% A number is the size of its area.
clue_domain(cell(Cell), 1..Most) :- surveyed(cell(Cell)), area_room(Cell, Most).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), value(Cell, Size).

% In this puzzle, no area has more than three cells.
:- option(up_to_three), value(Cell, Size), Size > 3.

% One size too many is enough for that rule to speak of.
size_limit(4) :- option(up_to_three).

% Firm clues keep the grounding small.
known_size(Cell, Size) :- firm(cell(Cell), Size).

#include "../lib/framed.lp".
%gpasp #include "../generate/fillomino.lp".

#program explain.

% An area needs room for as many cells as its number says.
:- stretched(Start, Size), not Size { stretches_to(Start, Cell) }.
