%* genre
title: Digit Grid
aliases: [Squishdoku, Raw Grid, Extra Cells]
rules: Place a digit in each cell, so that none repeats in a row, a column or an outlined area. The puzzle says which digits
  there are, and a line need not hold all of them. Any cells below the grid rows are extra ones, in no row or column.
group: digits
provides: [digits, a digit in every cell]
size: {max: 150, default: 6x9}
boards: {with: [square cells, no seam]}
keys:
  least_digit: {place: whole, value: number, max: 99, default: 1, about: the least digit}
  greatest_digit: {place: whole, value: number, max: 99, default: 9, about: the greatest digit}
  grid_rows: {place: whole, value: number, min: 1, about: "the rows of the grid, where extra cells lie below it"}
  repeats: {place: whole, value: flag, about: digits may repeat in the rows and columns}
  grid: {place: grid, value: number, noun: given, about: a given digit}
  areas: {place: area, clue: false, draw: border, noun: area, about: areas with no repeat}
answer:
  about: The digits in each marked line.
generate: {min: 5, max: 9, symmetric: true}
*%
% In:  clues cell(Cell); in_area(area(areas, Number), Cell).
% Out: value(Cell, Digit).

#include "../lib/digit/groups.lp".

digit(Least..Greatest) :- setting(least_digit, Least), setting(greatest_digit, Greatest).
no_empty_cell.

% What the givens already forbid is never grounded.
is_barred(Cell, Digit) :- firm(cell(Other), Digit), digit_group(Group, Other), digit_group(Group, Cell), is_house(Group), Cell != Other.
is_barred(Cell, Digit) :- firm(cell(Cell), Given), digit(Digit), Digit != Given.
{ value(Cell, Digit) } :- cell(Cell), digit(Digit), not is_barred(Cell, Digit).

% A cell holds exactly one digit.
:- cell(Cell), not 1 { value(Cell, Digit) } 1.

is_extra((Row, Column)) :- cell((Row, Column)), setting(grid_rows, Rows), Row > Rows.
house((row(Row); column(Column)), (Row, Column)) :- cell((Row, Column)), not is_extra((Row, Column)), not option(repeats).
house(area(areas, Number), Cell) :- in_area(area(areas, Number), Cell).
is_house(House) :- house(House, _).
digit_group(House, Cell) :- house(House, Cell).
digit_group_holds(House) :- is_house(House).

% No digit repeats in a row, a column or an outlined area.
:- is_house(House), digit(Digit), 2 { value(Cell, Digit) : house(House, Cell) }.

% A given is its cell's digit.
clue_domain(cell(Cell), Digit) :- surveyed(cell(Cell)), digit(Digit).
true_clue(cell(Cell), Digit) :- asked(cell(Cell), Digit), value(Cell, Digit).
:- holds(cell(Cell), Digit), not true_clue(cell(Cell), Digit).

%gpasp #include "../generate/digit-grid.lp".
