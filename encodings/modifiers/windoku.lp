%* genre
title: Windoku
aliases: [Hyper Sudoku, Hyper, NRC, Four-Box]
rules: No digit repeats in any of the four grey squares.
modifies: sudoku
needs: [digits]
boards: {with: [square cells, one grid]}
symbols: any
size: {square: true, min: 9, max: 9, default: 9}
generate: {min: 9, max: 9}
*%

#include "../lib/digit/groups.lp".

digit_group(window(Top, Left), Cell) :- Top = (2; 6), Left = (2; 6), Cell = (Top + (0..2), Left + (0..2)), cell(Cell).
digit_group_holds(window(Top, Left)) :- digit_group(window(Top, Left), _).

% No digit repeats in a grey square.
:- digit_group_holds(window(Top, Left)), digit(Digit), 2 { value(Cell, Digit) : digit_group(window(Top, Left), Cell) }.

% Redundant: the cells that the grey squares leave over in their rows and columns hold every digit too.
window_band(0, (1; 5; 9); 1, 2..4; 2, 6..8).
:- latin_digits, window_band(Rows, _), window_band(Columns, _), Rows * Columns = 0, digit(Digit),
   not 1 { value((Row, Column), Digit) : window_band(Rows, Row), window_band(Columns, Column) } 1.

#program draw.

draw(((2..4; 6..8), (2..4; 6..8)), grey).
