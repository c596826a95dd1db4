%* genre
title: Creek
rules: Shade some cells, so that the unshaded ones hang together by their sides. A number counts the shaded cells that
  meet at its corner.
group: shading
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  corners:
    place: node
    value: number
    max: 4
    draw: white-circle
    noun: number
    about: the number of shaded cells at the corner, in a table with a row and a column more than the grid
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
puzzlink:
  creek: {data: "fives corners ?=.", looks: c, flags: {d: an older spelling of the link}}
*%
% In:  clues at(corners, Corner).
% Out: shaded(Cell).

#include "../lib/clue/nodes.lp".
#include "../lib/connected.lp".
#include "../lib/some_shading.lp".

{ shaded(Cell) } :- cell(Cell).

% A number counts the shaded cells that meet at its corner.
true_clue(Clue, Count) :- claim(corners, Clue, Count), Count { shaded(Cell) : in_clue(Clue, Cell) } Count.

% The unshaded cells hang together. One of them lies at a number that is less than its cells.
in_set(creek, Cell) :- cell(Cell), not shaded(Cell).
connected(creek).
least_clue(Clue) :- (_, Clue) = #min { (Count, Id) : clue(Id, Count), Id = at(corners, _) }.
set_anchor(creek, Cell) :- least_clue(Clue), holds(Clue, Count), in_clue(Clue, Cell), Count < { in_clue(Clue, Other) }.

%gpasp #include "../generate/creek.lp".
