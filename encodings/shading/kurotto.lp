%* genre
title: Kurotto
rules: Shade some cells that have no circle. Shaded cells that hang together by their sides form a block. A number counts
  the cells of all blocks that share a side with its circle. An empty circle may have any count.
group: shading
size: {max: 30, default: 10}
boards: any
keys:
  grid:
    place: grid
    about: the number of cells in the blocks beside it, or ? for an empty circle
    value: number
    draw: white-circle
    signs: {"?": {name: hidden, draw: white-circle, noun: empty circle, clue: true}}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  kurotto: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell).

#include "../lib/block_sizes.lp".
#include "../lib/clear_clues.lp".
#include "../lib/size_clues.lp".
#include "../lib/some_shading.lp".

{ shaded(Cell) } :- cell(Cell), not firm(cell(Cell), _).
in_set(blocks, Cell) :- shaded(Cell).
block_start(cell(Cell), blocks, Other) :- asked(cell(Cell), Count), Count != hidden, adjacent(Cell, Other).
true_clue(cell(Cell), hidden) :- asked(cell(Cell), hidden).

% A number counts the cells of all shaded blocks beside it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), not shaded(Cell), block_total(cell(Cell), Count).

%gpasp #include "../generate/kurotto.lp".
