%* genre
title: LITS
aliases: [Nuruomino]
rules: In each outlined region, shade four cells that are connected through their sides, so that they form an L, I, T or S.
  All shaded cells are connected through their sides, and no square of two by two cells is wholly shaded. Two pieces of
  the same shape, even if turned or mirrored, never share a side.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells]}
keys:
  regions: {place: regions, required: true, about: "a grid of labels, one for each region"}
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the last digit of the length of each run of shaded cells, or 0 if it has none.
puzzlink:
  lits: {data: borders regions inner_borders, looks: c, flags: {d: an old spelling of the regions}}
*%
% In:  region(Cell, Region).
% Out: shaded(Cell).

#include "../lib/bonded_shapes.lp".
#include "../lib/connected.lp".
#include "../lib/inner_borders.lp".
#include "../lib/squares.lp".
#include "../lib/steps.lp".

piece_cell("L", (1, 1..3; 2, 1); "I", (1, 1..4); "T", (1, 1..3; 2, 2); "S", (1, 2..3; 2, 1..2)).

{ shaded(Cell) } :- cell(Cell).
in_set(shading, Cell) :- shaded(Cell).
connected(shading).
no_square(shading).

same_region(Cell, Other) :- beside(Cell, Other), region(Cell, Region), region(Other, Region).
stepping(Direction) :- axis(Direction).
bonded(Cell, Direction) :-
    axis(Direction), next(Cell, Direction, Other), region(Cell, Region), region(Other, Region), shaded(Cell), shaded(Other).
bondable(Cell, Direction) :- axis(Direction), next(Cell, Direction, Other), region(Cell, Region), region(Other, Region).

% Each region has exactly four shaded cells.
region(Region) :- region(_, Region).
:- region(Region), not 4 { shaded(Cell) : region(Cell, Region) } 4.

% The shaded cells of a region form one L, I, T or S.
:- shaded(Cell), not shape(Cell, _).

% No piece lies across a border inside its region.
:- inner_border(_, Cell, Other), shaded(Cell), shaded(Other).

% Two pieces of the same shape never share a side.
:- beside(Cell, Other), not same_region(Cell, Other), shape(Cell, Kind), shape(Other, Kind).

% Any region has a shaded cell.
set_anchor(shading, Cell) :- region((1, 1), Region), region(Cell, Region).

% For speed: each piece hangs together, so it is enough to join the regions. A hint follows the cells, as a player does.
#defined lits_by_cells/0.
set_by_blocks(shading) :- not lits_by_cells.
set_block(shading, Cell, Region) :- set_by_blocks(shading), region(Cell, Region).

%gpasp #include "../generate/lits.lp".

#program explain.

lits_by_cells.
