%* genre
title: Masyu
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every circle and
  no cell twice. It goes straight through a white circle and turns in at least one of the two cells next to it.
  It turns on a black circle and goes straight through both cells next to it.
group: lines
size: {max: 100, default: 8}
boards: {with: [straight lines]}
keys:
  grid:
    place: grid
    about: w for a white circle, b for a black one
    signs:
      w: {name: white, draw: white-circle, noun: white circle, clue: true}
      b: {name: black, draw: black-circle, noun: black circle, clue: true}
answer:
  reads: glyph
  any_of: ILX
  about: For each marked line, I where the loop goes straight, L where it turns, and X where it is absent.
puzzlink:
  mashu, masyu, pearl: {data: threes grid 1=w 2=b, means: {f: full-loop}}
*%
% In:  clues cell(Cell), white or black.
% Out: link(Cell, Other), and glyph(Cell, Letter) for the answer key.

#include "../lib/cell_loop.lp".
#include "../lib/grid_clues.lp".
#include "../lib/turns.lp".

walkable(Cell) :- cell(Cell).
turn_beside(Cell) :- asked(cell(Cell), _), leaves(Cell, Direction), next(Cell, Direction, Other), turn(Other).

clue_domain(cell(Cell), (white; black)) :- surveyed(cell(Cell)).

% The loop goes straight through a white circle, and turns beside it.
true_clue(cell(Cell), white) :- claim(grid, cell(Cell), white), through(Cell), turn_beside(Cell).

% The loop turns on a black circle, and goes straight on both sides.
true_clue(cell(Cell), black) :- claim(grid, cell(Cell), black), turn(Cell), not turn_beside(Cell).

% Redundant: a line that leaves a black circle runs at least two steps, and one that enters a white circle goes on.
:- holds(cell(Cell), black), leaves(Cell, Direction), next(Cell, Direction, Other), not leaves(Other, Direction).
:- holds(cell(Cell), white), leaves(Cell, (Down, Right)), not leaves(Cell, (-Down, -Right)).

% Redundant: a black circle has one line along its row, and one along its column.
:- holds(cell(Cell), black), square_cells, axis((Down, Right)), not leaves(Cell, (Down, Right)), not leaves(Cell, (-Down, -Right)).

% Every circle is on the loop.
anchor(Cell) :- earliest_clue(cell(Cell)), holds(cell(Cell), _).

glyph(Cell, "I") :- through(Cell).
glyph(Cell, "L") :- turn(Cell).
#show glyph/2.

%gpasp #include "../generate/masyu.lp".
