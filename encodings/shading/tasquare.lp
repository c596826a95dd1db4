%* genre
title: Tasquare
aliases: [Tasukuea]
rules: Shade some empty cells. Shaded cells that hang together by their sides form a filled square, and the unshaded
  cells all hang together by their sides. Every clue shares a side with at least one shaded square. A number is the total
  of the cells in those squares, and an empty frame may have any total.
group: shading
size: {max: 25, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the number of cells in the squares beside it, or ? for an empty frame
    value: number
    min: 1
    draw: frame
    signs: {"?": {name: hidden, draw: frame, noun: empty frame, clue: true}}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  tasquare: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell).

#include "../lib/clear_clues.lp".
#include "../lib/connected.lp".
#include "../lib/rectangular_blocks.lp".
#include "../lib/size_clues.lp".
#include "../lib/some_shading.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).
in_set(squares, Cell) :- shaded(Cell).
rectangular(squares).
squares_asked(squares).

% Each block of shaded cells is a square.
:- shaded(Cell), not rectangle_at(squares, Cell, _).

% The unshaded cells hang together.
in_set(ground, Cell) :- cell(Cell), not shaded(Cell).
connected(ground).
set_anchor(ground, Cell) :- earliest_clue(cell(Cell)), holds(cell(Cell), _).

% Every clue has a shaded cell beside it.
:- clear_cell(Cell), not shaded(Other) : adjacent(Cell, Other).

true_clue(cell(Cell), hidden) :- asked(cell(Cell), hidden).

% A number is the total of the cells in the shaded squares beside it.
true_clue(cell(Cell), Total) :- claim(grid, cell(Cell), Total), Total != hidden, not shaded(Cell),
    Total #sum { Size, Other : adjacent(Cell, Other), rectangle_at(squares, Other, Size) } Total.

%gpasp #include "../generate/tasquare.lp".
