%* genre
title: Aquarium
aliases: [Water Fun]
rules: Shade at least one cell, to fill it with water. Each region is a tank, in which water flows sideways and down, and
  each connected body of water has one level surface. A number outside counts the shaded cells in its row or column.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  regions: {place: regions, required: true, connected: true, about: "a grid of labels, one for each tank"}
  top, left: {place: side, value: number, max: 50, about: the number of shaded cells in the line}
  one_level: {place: whole, value: flag, about: all water of a tank stands equally high,
    rule: "In this puzzle, a tank has one water level across its whole width, also in arms that the water does not join."}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell with water and X for a dry one.
puzzlink:
  aquarium: {data: [borders regions inner_borders, slash, "numbers top left ?=."], means: {r: one_level}}
*%
% In:  region(Cell, Region); clues sight(Start, Direction); option(one_level).
% Out: shaded(Cell).

#include "../lib/inner_borders.lp".
#include "../lib/line_counts.lp".
#include "../lib/region_sides.lp".
#include "../lib/some_shading.lp".

{ shaded(Cell) } :- cell(Cell).

tank_step(Cell, Other; Other, Cell) :- within_region(Cell, Other).

% Water flows sideways and down as far as its tank lets it.
:- tank_step((Row, Column), (Next, Other)), Next >= Row, shaded((Row, Column)), not shaded((Next, Other)).

% The basin of a tank's leftmost cell in a run: all that is joined to it without rising above its row.
ledge((Row, Column)) :- cell((Row, Column)), not within_region((Row, Column-1), (Row, Column)).
basin(Ledge, Ledge) :- ledge(Ledge).
basin((Row, Column), (Next, Other)) :- basin((Row, Column), Cell), tank_step(Cell, (Next, Other)), Next >= Row.
basin((Row, Column), (Next, Other)) :-
    option(one_level), ledge((Row, Column)), region((Row, Column), Tank), region((Next, Other), Tank), Next >= Row.

% Water rises equally high in all arms of a tank that it joins, or in all arms where a tank has one level.
:- basin(Ledge, Other), ledge(Other), shaded(Ledge), not shaded(Other).

%gpasp #include "../generate/aquarium.lp".
