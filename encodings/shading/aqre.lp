%* genre
title: Aqre
rules: Shade some cells so that they are all connected through their sides. A number counts the shaded cells of its region,
  and may itself be shaded. No four cells in a straight run are all shaded or all unshaded.
group: shading
size: {max: 50, default: 10}
boards: {with: [straight lines]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
  grid: {place: grid, value: number, max: 2500, draw: corner, about: "the number of shaded cells in a region, in any cell of it"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  aqre: {data: [borders regions inner=., "rooms grid ?=."], flags: {b: a border has a shaded cell on exactly one side}}
*%
% In:  region(Cell, Region), clues cell(Cell).
% Out: shaded(Cell).

#include "../lib/connected.lp".
#include "../lib/region_numbers.lp".
#include "../lib/steps.lp".

{ shaded(Cell) } :- cell(Cell).
region_counts(Cell) :- shaded(Cell).

stepping(Direction) :- axis(Direction).
four_in_line(First, Second, Third, Fourth) :-
    axis(Way), next(First, Way, Second), next(Second, Way, Third), next(Third, Way, Fourth), Fourth != First.

% No four cells in a straight run are all shaded.
:- four_in_line(First, Second, Third, Fourth), shaded(First), shaded(Second), shaded(Third), shaded(Fourth).

% No four cells in a straight run are all unshaded.
:- four_in_line(First, Second, Third, Fourth), not shaded(First), not shaded(Second), not shaded(Third), not shaded(Fourth).

% The shaded cells are connected. Any run of four has one of them.
in_set(shading, Cell) :- shaded(Cell).
connected(shading).
set_anchor(shading, (First; Second; Third; Fourth)) :-
    size(Rows, Columns), First = ((Rows+1)/2, (Columns-1)/2), next(First, (0, 1), Second), four_in_line(First, Second, Third, Fourth).

%gpasp #include "../generate/aqre.lp".
