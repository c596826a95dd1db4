%* genre
title: Shugaku
aliases: [School Trip, Shugaku Ryoko no Yoru]
rules: Fill the cells without a circle with futons and shaded aisles. A futon covers two cells that share a side, and has
  a pillow in one of them; in an upright futon that is the lower one. Every futon shares a side with an aisle. The aisles
  all hang together by their sides, and fill no square of two by two. A number counts the pillows in the cells that share
  a side with it. In a solution, a line joins the two cells of a futon, and a pillow is typed as P.
group: objects
size: {max: 40, default: 8}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the number of pillows beside a pillar, or ? for a pillar with no number
    value: number
    max: 4
    draw: white-circle
    signs: {"?": {name: pillar, draw: white-circle}}
    dropped: "?"
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for any other.
draw:
  values: {P: pillow}
puzzlink:
  shugaku: {data: pillars grid}
*%
% In:  marked(Cell, pillar), clues cell(Cell).
% Out: shaded(Cell) for the aisles, link(Cell, Other) for each futon, and value(Cell, "P") for its pillow.

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/squares.lp".

pillar(Cell) :- given(cell(Cell), _).
pillar(Cell) :- marked(Cell, pillar).
floor(Cell) :- cell(Cell), not pillar(Cell).

{ shaded(Cell); value(Cell, "P") } :- floor(Cell).
{ link(Cell, Other) } :- beside(Cell, Other), floor(Cell), floor(Other).
futon_over(Cell, Other; Other, Cell) :- link(Cell, Other).

% Each cell without a circle is an aisle, or a part of exactly one futon.
:- floor(Cell), not 1 { shaded(Cell); futon_over(Cell, Other) } 1.

% Each futon has exactly one pillow, and no pillow lies in an aisle.
:- link(Cell, Other), value(Cell, "P"), value(Other, "P").
:- link(Cell, Other), not value(Cell, "P"), not value(Other, "P").
:- value(Cell, "P"), shaded(Cell).

% The pillow of an upright futon is in its lower cell.
:- link((Row, Column), (Row+1, Column)), value((Row, Column), "P").

% Every futon shares a side with an aisle.
:- link(Cell, Other), not shaded(Near) : adjacent(Cell, Near); not shaded(Near) : adjacent(Other, Near).

% The aisles hang together, and fill no square of two by two.
in_set(aisles, Cell) :- shaded(Cell).
connected(aisles).
no_square(aisles).

% A number counts the pillows in the cells that share a side with it.
true_clue(cell(Cell), Count) :- claim(grid, cell(Cell), Count), Count { value(Other, "P") : adjacent(Cell, Other) } Count.

#program draw.

% The outline of each futon.
futon_box(Top-1, Left-1, Bottom, Right) :- link((Top, Left), (Bottom, Right)).
draw_line(corner((Row, Left)), corner((Row, Right)), border) :- futon_box(Top, Left, Bottom, Right), Row = (Top; Bottom).
draw_line(corner((Top, Column)), corner((Bottom, Column)), border) :- futon_box(Top, Left, Bottom, Right), Column = (Left; Right).

#program base.

%gpasp #include "../generate/shugaku.lp".
