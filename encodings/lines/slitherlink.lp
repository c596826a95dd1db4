%* genre
title: Slitherlink
aliases: [Fences]
rules: Draw one closed loop along the sides of the cells. It never touches or crosses itself. A number says how
  many sides of its cell the loop uses.
group: lines
size: {max: 150, default: 8}
boards: any
ground_once: true
keys:
  grid: {place: grid, value: number, max: sides, about: the number of the cell's sides on the loop}
answer:
  scheme: runs
  reads: inside
  about: For each marked line, the last digit of the length of each run of cells inside the loop, or 0 if it has none.
draw: {grid: dashed, links: corners}
puzzlink:
  slither, slitherlink: {data: "fives grid ?=.", means: {f: full-loop}}
generate: {max: 15, symmetric: true, density: [0.32, 0.56]}
*%
% In:  clues cell(Cell).
% Out: link(Corner, Other), and inside(Cell) for the answer key.

#include "../lib/fence_inside.lp".
#include "../lib/fences.lp".

% One loop runs along the sides of the cells.
outlined((Row, Column)) :- not by_inside, size(Rows, Columns), Row = 1..Rows, Column = 0..Columns.
edge(Corner, Other) :- not by_inside, cell(Cell), side_of(Cell, Corner, Other).

% A cell is inside if an odd number of lines lie to its left in its row. That serves the key where there is a seam too.
left_side((Row, Column), Corner, Other) :- not by_inside,
    side_of((Row, Column), Corner, Other), side_of((Row, Column-1), Corner, Other).
past_loop((Row, Column)) :- left_side((Row, Column), Corner, Other), link(Corner, Other), not past_loop((Row, Column-1)).
past_loop((Row, Column)) :- left_side((Row, Column), Corner, Other), not link(Corner, Other), past_loop((Row, Column-1)).
inside(Cell) :- past_loop(Cell), cell(Cell).
#show inside/1.
