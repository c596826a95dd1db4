%* genre
title: Five Cells
rules: Divide the white cells along the grid's lines into areas of five cells, each in one piece. A number tells how many
  of its cell's four sides are borders. The edge of the grid and the sides of black cells count as borders.
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
puzzlink:
  fivecells: {data: "decimals grid 7=x ?=."}
*%
% In:  marked(Cell, hole); clues cell(Cell).
% Out: area_border(Cell, Other).

#include "../lib/border_counts.lp".

polyomino_size(5).

%gpasp #include "../generate/five-cells.lp".
