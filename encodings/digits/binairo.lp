%* genre
title: Binairo
aliases: [Takuzu, Binary Puzzle, Binero]
rules: Write 0 or 1 into each cell, so that every row and every column has equally many of both. No three equal digits
  follow each other in a row or a column.
group: digits
size: {min: 2, max: 30, default: 10, even: true}
boards: {with: [square cells]}
keys:
  distinct: {place: whole, value: flag, default: true, about: "no two rows are equal, and no two columns"}
  grid: {place: grid, value: number, max: 1, noun: given, about: a given 0 or 1}
answer:
  about: The digits in each marked line.
*%
% In:  option(distinct); clues cell(Cell).
% Out: value(Cell, Digit).

#include "../lib/grid_clues.lp".
#include "../lib/steps.lp".

digit(0..1).
{ value(Cell, Digit) } :- cell(Cell), digit(Digit).

% Each cell holds either 0 or 1.
:- cell(Cell), not 1 { value(Cell, Digit) } 1.

% Each row and each column has as many 0s as 1s.
line_cell(row(Row), Column, (Row, Column); column(Column), Row, (Row, Column)) :- cell((Row, Column)).
line_cells(Line, Cells) :- line_cell(Line, _, _), Cells = { line_cell(Line, Place, Cell) }.
:- line_cells(Line, Cells), digit(Digit), Cells/2 + 1 { value(Cell, Digit) : line_cell(Line, _, Cell) }.

% No three equal digits follow each other in a row or a column.
stepping((0,1); (1,0)).
three(First, Second, Third) :- next(First, Way, Second), next(Second, Way, Third), Way = (0,1; 1,0).
:- three(First, Second, Third), value(First, Digit), value(Second, Digit), value(Third, Digit).

% Lines whose holes lie differently are never equal.
parallel(row(First), row(Second)) :- line_cells(row(First), Cells), line_cells(row(Second), Cells), First < Second.
parallel(column(First), column(Second)) :- line_cells(column(First), Cells), line_cells(column(Second), Cells), First < Second.
must_differ(Line, Other) :- option(distinct), parallel(Line, Other), line_cell(Other, Place, _) : line_cell(Line, Place, _).
differs(Line, Other) :- must_differ(Line, Other), line_cell(Line, Place, Cell), line_cell(Other, Place, Twin), value(Cell, Digit), value(Twin, 1 - Digit).

% No two rows are equal, and no two columns.
:- must_differ(Line, Other), not differs(Line, Other).

% A given is its cell's digit.
true_clue(cell(Cell), Digit) :- claim(grid, cell(Cell), Digit), value(Cell, Digit).

%gpasp #include "../generate/binairo.lp".
