#include "../lib/digit/units.lp".

anti_cell(anti_diagonal(down), (Row, Row); anti_diagonal(up), (Row, Size+1-Row)) :- size(Size, _), Row = 1..Size.
covers(Diagonal, Cell) :- anti_cell(Diagonal, Cell).
called(anti_diagonal(down), "the falling diagonal"; anti_diagonal(up), "the rising diagonal").
% Three cells of a diagonal that all differ hold each of its digits.
anti_trio(Diagonal, Unit, Cell) :- anti_cell(Diagonal, Cell), unit_cell(Unit, Cell), not unit_repeats(Unit, _), not unit_is_clue(Unit), no_empty_cell,
    3 { unit_cell(Unit, Other) : anti_cell(Diagonal, Other) } 3.

#program technique.

anti_has(Diagonal, Digit, Cell) :- anti_cell(Diagonal, Cell), sure(value(Cell, Digit)), digit(Digit), Cell <= Other : anti_cell(Diagonal, Other), sure(value(Other, Digit)).

% Three digits found (2): {Diagonal} holds only three different digits, and has {Digit...} already. So no other digit stands on it.
so_not(value(Cell, Other)) :- anti_cell(Diagonal, Cell), #count { Own : anti_has(Diagonal, Own, _) } = 3, digit(Other), not anti_has(Diagonal, Other, _).
see(value(Cell, Digit)) :- anti_has(Diagonal, Digit, Cell).

% Digit of a diagonal (3): {Trio...} all differ, so they hold the three digits of {Diagonal}. The {Digit} in {Other} is one of those, so the rest of {Unit}
% cannot be {Digit}.
so_not(value(Rest, Digit)) :- anti_has(Diagonal, Digit, Other), sure(value(Other, Digit)), anti_trio(Diagonal, Unit, _), unit_cell(Unit, Rest), not anti_cell(Diagonal, Rest).
see(trio) :- anti_trio(Diagonal, Unit, Trio).

% Digit off a diagonal (3): {~Unit}{Trio...} all differ, so they hold the three digits of {Diagonal}. None of them can be {Digit}, so no {Digit} stands on it.
so_not(value(Cell, Digit)) :- anti_trio(Diagonal, Unit, _), digit(Digit), not may(value(Own, Digit)) : anti_trio(Diagonal, Unit, Own); anti_cell(Diagonal, Cell).
see(value(Trio, Digit)) :- anti_trio(Diagonal, Unit, Trio).
