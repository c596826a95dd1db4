%* genre
title: Choco Banana
aliases: [Cbanana]
rules: Shade some cells, also some with a number. Cells of one colour that hang together by their sides form a block.
  Every shaded block is a rectangle or a square, and no unshaded block is. A number is the size of the block that it lies
  in. A block may hold any count of numbers.
group: shading
size: {max: 25, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grid: {place: grid, value: number, min: 1, about: "the size of the cell's block, shaded or not"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  cbanana: {data: "numbers grid ?=."}
*%
% In:  clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/at_corners.lp".
#include "../lib/block_sizes.lp".
#include "../lib/rectangular_blocks.lp".
#include "../lib/size_clues.lp".
#include "../lib/spread.lp".

{ shaded(Cell) } :- cell(Cell).

% Shaded blocks are rectangles.
in_set(chocolate, Cell) :- shaded(Cell).
rectangular(chocolate).

in_set(banana, Cell) :- cell(Cell), not shaded(Cell).
bends_wanted(banana).
set_root(banana, Cell) :- bend(banana, Corner), at_corner(Corner, Cell), not shaded(Cell).

% No unshaded block is a rectangle.
:- in_set(banana, Cell), not set_reached(banana, Cell).

rectangle_asked(chocolate, Cell, Size) :- asked(cell(Cell), Size).
block_start(cell(Cell), banana, Cell) :- asked(cell(Cell), _).

% A number is the size of its block.
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), rectangle_at(chocolate, Cell, Size).
true_clue(cell(Cell), Size) :- claim(grid, cell(Cell), Size), not shaded(Cell), block_total(cell(Cell), Size).

% Redundant: cells beside each other that have different numbers differ in colour.
:- beside(Cell, Other), holds(cell(Cell), Size), holds(cell(Other), Unlike), Size != Unlike, shaded(Cell), shaded(Other).
:- beside(Cell, Other), holds(cell(Cell), Size), holds(cell(Other), Unlike), Size != Unlike, not shaded(Cell), not shaded(Other).

%gpasp #include "../generate/choco-banana.lp".
