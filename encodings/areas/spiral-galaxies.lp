%* genre
title: Spiral Galaxies
aliases: [Galaxies, Tentai Show, Tentaisho]
rules: Divide the grid along its lines into galaxies, each in one piece and each with exactly one circle inside it. A galaxy
  looks the same after a half turn about its circle.
size: {max: 30, default: 10}
boards: {with: [square cells, no seam]}
keys:
  centres:
    place: point
    clue: false
    draw: white-dot
    noun: centre
    about: for each circle its cell, or the two or four cells around it
draw: {grid: dashed}
puzzlink:
  tentaisho: {data: dots centres centres, optional: holes}
*%
% In:  marked((First, Last), centres), with the first and the last of the cells around the point.
% Out: area_border(Cell, Other). A galaxy is named after its centre.

#include "../lib/areas.lp".
#include "../lib/seeded_areas.lp".

galaxy(Centre) :- marked(Centre, centres).
area_seed(((Top, Left), (Bottom, Right)), (Top..Bottom, Left..Right)) :- galaxy(((Top, Left), (Bottom, Right))).

% A galaxy can hold a cell only if that and its opposite lie on the grid, and under no other circle.
within_walk(Galaxy, Cell) :- area_seed(Galaxy, Cell).
opposite(((Top, Left), (Bottom, Right)), (Row, Column), (Top + Bottom - Row, Left + Right - Column)) :-
    within_walk(((Top, Left), (Bottom, Right)), Cell), adjacent(Cell, (Row, Column)), not area_seed(_, (Row, Column)).
within_walk(Galaxy, Cell) :- opposite(Galaxy, Cell, Other), cell(Other), not area_seed(_, Other).

% Every cell lies in exactly one galaxy.
:- cell(Cell), not 1 { area_holds(Galaxy, Cell) } 1.

% A galaxy looks the same after a half turn about its circle.
:- area_holds(Galaxy, Cell), opposite(Galaxy, Cell, Other), not area_holds(Galaxy, Other).

#include "../lib/framed.lp".
%gpasp #include "../generate/spiral-galaxies.lp".
