%* genre
title: Shikaku
aliases: [Rectangles, Sikaku]
rules: Divide the grid into rectangles along its lines, so that each holds exactly one clue. A square is a rectangle too.
  A number tells how many cells its rectangle has, and a rectangle with a question mark may have any size.
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the size of a rectangle, or ? for one whose size is hidden
    value: number
    min: 1
    signs: {"?": {name: hidden}}
    dropped: "?"
draw: {grid: dashed}
puzzlink:
  shikaku: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: area_border(Cell, Other). A rectangle is named after the cell of its clue.

#include "../lib/rectangles.lp".

rectangle_limit(Source, Size) :- firm(cell(Source), Size).

% A number tells how many cells its rectangle has.
clue_domain(cell(Source), 1..Most) :- grid_site(Source), Most = { in_range(Source, _) }.
true_clue(cell(Source), Size) :- claim(grid, cell(Source), Size), height(Source, Height), width(Source, Size / Height), Size \ Height = 0.

#include "../lib/framed.lp".
%gpasp #include "../generate/shikaku.lp".
