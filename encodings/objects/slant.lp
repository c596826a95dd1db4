%* genre
title: Slant
aliases: [Gokigen Naname, Gokigen]
rules: Draw one of the two diagonals in every cell. A number counts the diagonals that end at its corner. The diagonals
  form no closed loop.
group: objects
size: {max: 50, default: 10}
boards: {with: [square cells, no seam]}
keys:
  corners:
    place: node
    value: number
    max: 4
    draw: white-circle
    noun: number
    about: the number of diagonals that end at the corner, in a table with a row and a column more than the grid
answer:
  reads: rising
  symbol: Z
  blank: N
  any_of: ZN
  about: For each marked line, Z for a cell whose diagonal rises to the right, and N for one whose diagonal falls.
draw:
  values: {"/": rising, '\': falling}
puzzlink:
  gokigen: {data: "fives corners ?=.", looks: c, flags: {d: an older spelling of the link}}
*%
% In:  clues at(corners, Corner).
% Out: value(Cell, Slash), and rising(Cell) for the answer key.

#include "../lib/clue/nodes.lp".

slash("/"; "\\").
{ value(Cell, Slash) } :- cell(Cell), slash(Slash).
no_empty_cell.
rising(Cell) :- value(Cell, "/").
#show rising/1.

% Each cell has exactly one diagonal.
:- cell(Cell), not 1 { value(Cell, Slash) } 1.

% For holes too.
slash_ends((Row, Column), "/", (Row-1, Column), (Row, Column-1); (Row, Column), "\\", (Row-1, Column-1), (Row, Column)) :-
    size(Rows, Columns), Row = 1..Rows, Column = 1..Columns.
slash_joins(Cell, Slash, Corner, Other; Cell, Slash, Other, Corner) :- slash_ends(Cell, Slash, Corner, Other).

% A number counts the diagonals that end at its corner.
true_clue(at(corners, Corner), Count) :-
    claim(corners, at(corners, Corner), Count), Count { value(Cell, Slash) : slash_joins(Cell, Slash, Corner, _) } Count.

% A loop would shut some corner in. So from each there is a way to the border that crosses no diagonal.
escapes(((0; Rows), 0..Columns); (0..Rows, (0; Columns))) :- size(Rows, Columns).
escapes(Other) :- escapes(Corner), slash_joins(Cell, Slash, Corner, Other), slash(Across), Across != Slash, not value(Cell, Across).

% The diagonals form no closed loop.
:- slash_joins(_, _, Corner, _), not escapes(Corner).

%gpasp #include "../generate/slant.lp".
