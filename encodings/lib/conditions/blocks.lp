% Conditions about a whole block of cells, such as the grid.

#include "../adjacent.lp".
#include "../quads.lp".
#include "cells.lp".

% Each square of two by two holds a digit of 1 to 3, of 4 to 6 and of 7 to 9, or one with each remainder by 3.
digit_class(mixed_threes, Digit, (Digit+2) / 3 - 1; mixed_remainders, Digit, Digit \ 3) :- digit(Digit).
has_class(Kind, Cell, Class) :- condition(Condition, Kind), digit_class(Kind, Digit, Class), among_cells(Condition, Cell), value(Cell, Digit).
wrong(Condition) :- condition(Condition, Kind), Kind = (mixed_threes; mixed_remainders), quad(A, B, C, D), Class = 0..2,
    among_cells(Condition, A), among_cells(Condition, B), among_cells(Condition, C), among_cells(Condition, D),
    not has_class(Kind, A, Class), not has_class(Kind, B, Class), not has_class(Kind, C, Class), not has_class(Kind, D, Class).

% Each 5 has a 1 right above it or a 9 right below it.
wrong(Condition) :- condition(Condition, flatmates), among_cells(Condition, (Row, Column)), value((Row, Column), 5),
    not value((Row-1, Column), 1) : among_cells(Condition, (Row-1, Column));
    not value((Row+1, Column), 9) : among_cells(Condition, (Row+1, Column)).

% An indexer's digit says in which column of its row its column's number stands, or in which row its row's number.
indexes(Condition, (Row, Column), Digit, (Row, Digit), Column) :- condition(Condition, column_indexers), among_cells(Condition, (Row, Column)), digit(Digit).
indexes(Condition, (Row, Column), Digit, (Digit, Column), Row) :- condition(Condition, row_indexers), among_cells(Condition, (Row, Column)), digit(Digit).
wrong(Condition) :- indexes(Condition, Cell, Digit, Other, Number), value(Cell, Digit), not value(Other, Number) : in_string(Condition, 2, _, Other).

% The cells with the listed digits form one piece, which is not empty and may have to be of a size.
piece_digit(Condition, Digit) :- condition(Condition, connected), condition_number(Condition, _, Digit).
piece_digit(Condition, Digit) :- condition(Condition, connected_of_size), condition_number(Condition, Index, Digit), Index > 1.
in_piece(Condition, Cell) :- piece_digit(Condition, Digit), among_cells(Condition, Cell), value(Cell, Digit).
piece_begun(Condition, Index) :- in_piece(Condition, Cell), nth_cell(Condition, Index, Cell).
piece_begun(Condition, Index+1) :- piece_begun(Condition, Index), nth_cell(Condition, Index+1, _).
piece_reached(Condition, Cell) :- in_piece(Condition, Cell), nth_cell(Condition, Index, Cell), not piece_begun(Condition, Index-1).
piece_reached(Condition, Other) :- piece_reached(Condition, Cell), adjacent(Cell, Other), in_piece(Condition, Other).
wrong(Condition) :- in_piece(Condition, Cell), not piece_reached(Condition, Cell).
wrong(Condition) :- condition(Condition, connected), string_length(Condition, 1, Length), not piece_begun(Condition, Length).
wrong(Condition) :- condition(Condition, connected_of_size, Size), not Size { in_piece(Condition, Cell) } Size.

% Each string of a Doppelganger holds different digits, and its last cell, which is no 0, the one that the rest misses.
misses(Condition, String, Cell) :- condition(Condition, doppelganger), string_length(Condition, String, Length), in_string(Condition, String, Length, Cell).
wrong(Condition) :- misses(Condition, String, _), digit(Digit), 2 { value(Cell, Digit) : in_string(Condition, String, _, Cell) }.
wrong(Condition) :- misses(Condition, String, _), digit(Digit), not value(Cell, Digit) : in_string(Condition, String, _, Cell).
wrong(Condition) :- misses(Condition, _, Cell), value(Cell, 0).

% Two strings of one family, or with a common 0, miss different digits.
wrong(Condition) :- condition(Condition, doppelganger, Family), misses(Condition, String, Cell), misses(Condition, Other, OtherCell),
    String < Other, (String-1) / Family = (Other-1) / Family, value(Cell, Digit), value(OtherCell, Digit).
wrong(Condition) :- misses(Condition, String, Cell), in_string(Condition, String, _, Common), in_string(Condition, Other, _, Common),
    String < Other, misses(Condition, Other, OtherCell), value(Common, 0), value(Cell, Digit), value(OtherCell, Digit).
