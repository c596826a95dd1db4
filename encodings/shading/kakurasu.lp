%* genre
title: Kakurasu
aliases: [Index Sums]
rules: Shade some cells. Columns are numbered from 1 at the left, and rows from 1 at the top. A clue on the right adds up
  the column numbers of the shaded cells in its row. A clue at the bottom adds up the row numbers of those in its column.
group: shading
size: {max: 30, default: 7}
boards: {with: [square cells, no seam]}
keys:
  right: {place: side, value: number, max: 465, about: "the sum of the column numbers of the row's shaded cells"}
  bottom: {place: side, value: number, max: 465, about: "the sum of the row numbers of the column's shaded cells"}
answer:
  reads: shaded
  any_of: OX
  about: For each marked line, O for a shaded cell and X for an unshaded one.
*%
% In:  clues sight(Start, Direction).
% Out: shaded(Cell).

#include "../lib/sight_clues.lp".

{ shaded(Cell) } :- cell(Cell).

worth(sight((Row, Columns), (0, -1)), (Row, Column), Column; sight((Rows, Column), (-1, 0)), (Row, Column), Row) :-
    cell((Row, Column)), size(Rows, Columns).

% A row's clue adds up the column numbers of its shaded cells, and a column's clue their row numbers.
true_clue(Line, Total) :- claim(sight, Line, Total), Total = #sum { Number : worth(Line, Cell, Number), shaded(Cell) }.

clue_domain(Line, 0..Most) :- surveyed(Line), Line = sight(_, _), Most = #sum { Number : worth(Line, _, Number) }.

%gpasp #include "../generate/kakurasu.lp".

#program read.

surveyed(Line) :- worth(Line, _, _).

#program draw.

% What each column and row is worth, in a circle so that nobody takes it for a clue.
draw_text((0, Column), Column) :- size(_, Columns), Column = 1..Columns.
draw_text((Row, 0), Row) :- size(Rows, _), Row = 1..Rows.
draw((0, 1..Columns), white_circle; (1..Rows, 0), white_circle) :- size(Rows, Columns).
