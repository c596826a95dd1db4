%* genre
title: Geradeweg
rules: Draw one closed loop through the centres of cells, horizontally and vertically, that visits every circle and no cell
  twice. A number is the length, in steps from cell to cell, of each straight piece of the loop that touches its circle. If
  the loop turns there, that holds for both pieces. A ? stands for any number.
group: lines
size: {max: 40, default: 10}
boards: {with: [straight lines, no seam]}
keys:
  grid:
    place: grid
    about: the length of the straight pieces at a circle, or ? if it is hidden
    noun: circle
    value: number
    min: 1
    max: 40
    draw: white-circle
    signs: {"?": {name: hidden, draw: white-circle, noun: circle, clue: true}}
answer:
  scheme: segments
  reads: link
  about: For each marked line, the length in steps of each straight piece of the loop along it, or 0 if it has none. Only
    a length's last digit is written.
puzzlink:
  geradeweg: {data: numbers grid, means: {f: full-loop}}
*%
% In:  clues cell(Cell), a number or hidden.
% Out: link(Cell, Other).

#include "../lib/arms.lp".
#include "../lib/grid_clues.lp".
#include "../lib/loop_inside.lp".

#defined false_clue/2.

walkable(Cell) :- cell(Cell).
arms_from(Cell, #sup) :- asked(cell(Cell), _).

piece_along(Cell, (Down, Right)) :- axis((Down, Right)), arm(Cell, (Down, Right; -Down, -Right), 1).
piece_length(Cell, (Down, Right), Length) :- asked(cell(Cell), Length), Length != hidden, axis((Down, Right)),
    Length #count { Step : arm(Cell, (Down, Right), Step); -Step : arm(Cell, (-Down, -Right), Step) } Length.
other_length(Cell, Length) :- asked(cell(Cell), Length), Length != hidden, piece_along(Cell, Axis), not piece_length(Cell, Axis, Length).

any_length(Cell) :- asked(cell(Cell), hidden).
any_length(Cell) :- surveyed(cell(Cell)).
other_arm(Cell, Direction, Step) :- any_length(Cell), arm(Cell, Other, Step), straight(Direction), Direction != Other.
other_length(Cell, hidden) :- any_length(Cell), turn(Cell), arm(Cell, Direction, Step), not other_arm(Cell, Direction, Step).

% The loop visits each circle, and every straight piece that touches it is as long as its number says.
true_clue(cell(Cell), Length) :- claim(grid, cell(Cell), Length), occupied(Cell), not other_length(Cell, Length).
:- false_clue(cell(Cell), _), not occupied(Cell).
:- false_clue(cell(Cell), _), other_length(Cell, hidden).

own(grid, domain).
clue_domain(cell(Cell), 1..Side-1) :- grid_site(Cell), size(Rows, Columns), Side = (Rows; Columns).

% Every circle is on the loop.
anchor(Cell) :- earliest_clue(cell(Cell)), holds(cell(Cell), _).

%gpasp #include "../generate/geradeweg.lp".
