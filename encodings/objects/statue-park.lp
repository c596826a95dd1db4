%* genre
title: Statue Park
rules: Place each of the pieces in the grid once. They may be turned and mirrored, and no two may overlap or share a
  side. All cells that are left free are connected by their sides. A black circle lies under a piece, and a white
  circle stays free.
group: objects
size: {max: 30, default: 10}
boards: {with: [square cells]}
keys:
  pieces:
    place: whole
    value: shapes
    default: pentominoes
    about: pentominoes, tetrominoes, double tetrominoes, or pictures such as ["##/#.", "###"]
  grid:
    place: grid
    about: b for a covered cell, w for a free one
    signs:
      b: {name: black, draw: black-circle, noun: black circle, clue: true}
      w: {name: white, draw: white-circle, noun: white circle, clue: true}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a cell under a piece and X for a free one.
puzzlink:
  statuepark: {data: [threes grid 1=w 2=b, bank pieces]}
*%
% In:  piece_cell(Piece, Cell); clues cell(Cell), black or white.
% Out: shaded(Cell) for the cells under pieces.

#include "../lib/connected.lp".
#include "../lib/grid_clues.lp".
#include "../lib/shaded_shapes.lp".

no_shape(Cell) :- firm(cell(Cell), white).

% The shaded cells make up the pieces, each once, and no two pieces share a side.
:- shaded(Cell), not in_piece(Cell).
:- kind_short(Kind).
:- kind_over(Kind).

% The free cells are connected.
in_set(park, Cell) :- cell(Cell), not shaded(Cell).
connected(park).
earliest_white(First) :- First = #min { Cell : clue(cell(Cell), white) }.
set_anchor(park, Cell) :- earliest_white(Cell), holds(cell(Cell), white).

% A black circle is under a piece, and a white circle is not.
clue_domain(cell(Cell), (black; white)) :- surveyed(cell(Cell)).
true_clue(cell(Cell), black) :- claim(grid, cell(Cell), black), shaded(Cell).
true_clue(cell(Cell), white) :- claim(grid, cell(Cell), white), not shaded(Cell).

%gpasp #include "../generate/statue-park.lp".
