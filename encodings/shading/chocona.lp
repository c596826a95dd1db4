%* genre
title: Chocona
aliases: [Chocolate]
rules: Shade at least one cell. Shaded cells that are connected through their sides form a filled rectangle or square, which
  may cross thick borders. A number counts the shaded cells of its region, and may itself be shaded.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, max: 2500, draw: corner, about: "the number of shaded cells in a region, in any cell of it"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  chocona: {data: [borders regions inner=., "rooms grid ?=."]}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/region_numbers.lp".
#include "../lib/some_shading.lp".

{ shaded(Cell) } :- cell(Cell).
region_counts(Cell) :- shaded(Cell).

% Three cells of a square of two by two, and its fourth place, which may be a hole.
elbow((Row, Column), (Row+Down, Column), (Row, Column+Right), (Row+Down, Column+Right)) :-
    cell((Row, Column)), Down = (-1; 1), Right = (-1; 1), cell((Row+Down, Column)), cell((Row, Column+Right)).

% Shaded cells form rectangles, so no square of two by two has exactly three of them.
:- elbow(Cell, One, Two, Fourth), shaded(Cell), shaded(One), shaded(Two), not shaded(Fourth).

%gpasp #include "../generate/chocona.lp".
