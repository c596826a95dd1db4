%* genre
title: Pentominous
rules: Divide the white cells into pentominoes, which are areas of five cells connected through their sides. Two of the
  same shape, even if turned or mirrored, never share a side. A letter names the shape of the pentomino that it lies in.
  A pentomino may hold any number of letters, and a shape may be used any number of times.
size: {max: 30, default: 10}
boards: {with: [square cells]}
ground_once: true
keys:
  grid:
    place: grid
    about: a pentomino's capital letter, or a small x for a hole
    noun: letter
    value: choice
    choices: [F, I, L, N, P, T, U, V, W, X, Y, Z]
    signs: {x: {name: hole, draw: black, noun: hole}}
answer:
  scheme: spell
  reads: value
  about: For each marked line, the letter of each cell's pentomino, with X for a hole too.
draw: {grid: dashed}
puzzlink:
  pentominous: {data: "numbers grid 12=x ?=.", optional: borders given_borders}
*%
% In:  marked(Cell, hole); clues cell(Cell), each a letter such as "F".
% Out: value(Cell, Letter), area_border(Cell, Other). Each hole is an area of its own.

#include "../lib/given_borders.lp".
#include "../lib/grid_clues.lp".
#include "../lib/tiled_shapes.lp".

piece_cell("F", (1, 2..3; 2, 1..2; 3, 2); "I", (1, 1..5);             "L", (1, 1..4; 2, 1)).
piece_cell("N", (1, 1..2; 2, 2..4);       "P", (1, 1..3; 2, 1..2);    "T", (1, 1..3; 2..3, 2)).
piece_cell("U", (1, (1; 3); 2, 1..3);     "V", (1..2, 1; 3, 1..3);    "W", (1..2, 1; 2..3, 2; 3, 3)).
piece_cell("X", (2, 1..3; (1; 3), 2);     "Y", (1, 1..4; 2, 2);       "Z", (1, 1; 1..3, 2; 3, 3)).

no_shape(Cell) :- marked(Cell, hole).

% No piece is tried on a firm letter of another shape.
known_kind(Cell, Letter) :- firm(cell(Cell), Letter).

% Redundant: a cell's pentomino has just one shape.
:- cell(Cell), not no_shape(Cell), not 1 { value(Cell, Kind) } 1.

% Two pentominoes of the same shape never share a side.
:- area_border(Cell, Other), value(Cell, Kind), value(Other, Kind).

% A letter names the shape of its pentomino.
clue_domain(cell(Cell), Kind) :- surveyed(cell(Cell)), not no_shape(Cell), form(_, Kind).
true_clue(cell(Cell), Kind) :- claim(grid, cell(Cell), Kind), value(Cell, Kind).

%gpasp #include "../generate/pentominous.lp".
