%* genre
title: Stostone
rules: In each region, shade one stone of cells that are connected through their sides. A number is the size of its region's
  stone. Two shaded cells never share a side across a thick border. If all stones fell straight down, each keeping its
  shape, they would fill exactly the lower half of the grid.
group: shading
size: {max: 30, default: 8}
boards: {with: [square cells, no seam]}
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, min: 1, max: 900, draw: corner, about: "the size of a region's stone, in any cell of the region"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  stostone: {data: [borders regions inner_borders, "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/inner_borders.lp".
#include "../lib/region_blocks.lp".

% The stones fill the lower half, so exactly half of each column is shaded.
:- size(Rows, Columns), Column = 1..Columns, not (Rows+1)/2 { shaded((Row, Column)) } Rows/2.

% At least so many unshaded cells or holes lie below the place. The fall leaves no gap, so that is how far it goes.
falls_by((1..Rows, 1..Columns), 0) :- size(Rows, Columns).
falls_by((Row-1, Column), Steps) :- falls_by((Row, Column), Steps), Row > 1.
falls_by((Row-1, Column), Steps+1) :- falls_by((Row, Column), Steps), Row > 1, not shaded((Row, Column)).
side_by_side((Row, Column), (Row, Column + (-1; 1))) :- cell((Row, Column)).

% A stone falls as a whole, so two shaded cells side by side have equally many unshaded cells below them.
:- side_by_side(Cell, Other), shaded(Cell), shaded(Other), falls_by(Cell, Steps), not falls_by(Other, Steps).

%gpasp #include "../generate/stostone.lp".
