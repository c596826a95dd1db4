%* genre
title: Kurodoko
aliases: [Kuromasu, Where is Black Cells]
rules: Shade some empty cells. No two shaded cells share a side, and all unshaded cells are connected through their sides.
  A number counts the unshaded cells that can be seen from it along its row and column, its own included; a shaded cell
  blocks the view. A question mark stands for any number.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  grid:
    place: grid
    about: the number of cells seen, or ? where it is hidden
    value: number
    min: 1
    max: 99
    draw: white-circle
    signs: {"?": {name: hidden, noun: question mark, clue: true}}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  kurodoko: {data: numbers grid}
*%
% In:  clues cell(Cell), with a number or hidden.
% Out: shaded(Cell).

#include "../lib/sparse_shading.lp".
#include "../lib/views.lp".

%gpasp #include "../generate/kurodoko.lp".
