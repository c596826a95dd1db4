%* genre
title: Nurikabe
aliases: [Islands in the Stream]
rules: Shade some empty cells so that they all hang together by their sides, with no square of two by two cells fully
  shaded. The unshaded cells form islands, which may touch only at corners. Each island holds exactly one clue. A number
  is the size of its island, and an island with a question mark may have any size.
group: shading
size: {max: 30, default: 10}
boards: any
keys:
  grid:
    place: grid
    about: the size of an island, or ? for one whose size is hidden
    value: number
    min: 1
    signs: {"?": {name: hidden}}
    dropped: "?"
answer:
  scheme: runs
  reads: shaded
  about: For each marked line, the length of each run of shaded cells, or 0 if it has none. Only a number's last digit is written.
puzzlink:
  nurikabe: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: shaded(Cell). An island is named after the cell of its clue.

#include "../lib/area_stretch.lp".
#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/seeded_areas.lp".
#include "../lib/squares.lp".

island(Cell) :- given(cell(Cell), _).
island(Cell) :- marked(Cell, hidden).
area_seed(Island, Island) :- island(Island).

% An island stretches no farther than a firm number allows, and keeps clear of the other clues.
walk_from(Island, Island, Size-1) :- firm(cell(Island), Size), size(Rows, Columns), Size <= Rows * Columns.
walk_from(Island, Island) :- island(Island), not firm(cell(Island), _).
walk_barred(Island, (Other; Cell)) :- island(Island), island(Other), Other != Island, adjacent(Other, Cell).

% A cell that belongs to no island is shaded.
shaded(Cell) :- cell(Cell), not area_holds(_, Cell).

% Each island holds exactly one clue.
:- area_holds(Island, Cell), adjacent(Cell, Other), not shaded(Other), not area_holds(Island, Other).

% Redundant: a cell lies in one island at most.
:- cell(Cell), 2 { area_holds(Island, Cell) }.

% A number is the size of its island.
clue_domain(cell(Island), 1..Most) :- grid_site(Island), Most = { within_walk(Island, _) }.
true_clue(cell(Island), Size) :- claim(grid, cell(Island), Size), Size { area_holds(Island, Cell) } Size.

% The shaded cells hang together, and fill no square of two by two. A cell that no island can reach is among them.
in_set(sea, Cell) :- shaded(Cell).
connected(sea).
no_square(sea).
set_anchor(sea, First) :- First = #min { Cell : cell(Cell), not within_walk(_, Cell) }, First != #sup.

#program explain.

area_step(Cell, Other) :- adjacent(Cell, Other), not shaded(Cell), not shaded(Other).

% An island cannot reach a cell that is too far away for its number.
:- stretched(Island, _), area_holds(Island, Cell), not stretches_to(Island, Cell).
:- square_plane, holds(cell((Row, Column)), Size), area_holds((Row, Column), (R, C)), |Row - R| + |Column - C| >= Size.

% Two islands never share a side.
:- beside(Cell, Other), #count { Island : area_holds(Island, Cell); Island : area_holds(Island, Other) } > 1.

%gpasp #include "../generate/nurikabe.lp".
