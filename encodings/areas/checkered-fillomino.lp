%* genre
title: Checkered Fillomino
aliases: [Chequered Fillomino, Fillomino (Checkered)]
rules: It must be possible to colour each area black or white, so that two areas of one colour never share a side. The
  colours are no part of the solution.
size: {default: 8}
boards: {with: [square cells]}
*%
% In and out: as Fillomino.

#include "../lib/quads.lp".
#include "fillomino.lp".

% The colours could be swapped, so the first cell is white.
{ _black(Cell) } :- cell(Cell), Cell > #min { First : cell(First) }.

% The areas can be coloured black and white, so that two of one colour never share a side.
colours_differ(Cell, Other) :- beside(Cell, Other), 1 { _black(Cell); _black(Other) } 1.
:- area_border(Cell, Other), not colours_differ(Cell, Other).
:- same_area(Cell, Other), colours_differ(Cell, Other).

% Redundant: three areas never meet at a point, since two of them would have one colour.
:- quad(First, Second, Third, Fourth), Borders = (1; 3),
   Borders { area_border(First, Second); area_border(Second, Third); area_border(Fourth, Third); area_border(First, Fourth) } Borders,
   square_plane.

%gpasp #include "../generate/checkered-fillomino.lp".
