% Conditions about regions that the solver builds, and about cells that hold the same digit.

#include "../adjacent.lp".
#include "cells.lp".

% Whether two cells are alike can be known long before their digit, above all where that is the number of a region.
compared(Cell, Other) :- compares(A, B), (Cell, Other) = (A, B; B, A), Cell < Other.
same_digit(Cell, Other) :- compared(Cell, Other), value(Cell, Digit), value(Other, Digit).
alike(Cell, Other; Other, Cell) :- same_digit(Cell, Other).
alike(Cell, Cell) :- compares(Cell, Cell).

% Redundant: two cells that are alike hold one digit.
:- alike(Cell, Other), value(Cell, Digit), not value(Other, Digit).

% The first string's digit, plus the number, counts the cells of the second that hold the digit of its first.
compares(First, Cell) :- condition(Condition, (count_alike; run_alike)), in_string(Condition, 2, 1, First),
    in_string(Condition, String, _, Cell), String > 1.
wrong(Condition) :- condition(Condition, count_alike, More), nth_cell(Condition, 1, Clue), value(Clue, Digit), in_string(Condition, 2, 1, First),
    not Digit + More #count { Index : in_string(Condition, 2, Index, Cell), alike(First, Cell) } Digit + More.

% Likewise for the cells of several arms from one start, each up to the first with another digit.
arm_runs(Condition, Arm, 1) :- condition(Condition, run_alike), string_length(Condition, Arm, _), Arm > 1.
arm_runs(Condition, Arm, Index) :- arm_runs(Condition, Arm, Index-1), in_string(Condition, Arm, Index, Cell),
    in_string(Condition, 2, 1, First), alike(First, Cell).
wrong(Condition) :- condition(Condition, run_alike, More), nth_cell(Condition, 1, Clue), value(Clue, Digit),
    not Digit + More - 1 { arm_runs(Condition, Arm, Index) : Index > 1 } Digit + More - 1.

% The cell in the same place of the second string holds a cell's region. Those of one region are near each other.
label(Condition, Cell, Label) :- condition(Condition, chaos), nth_cell(Condition, Index, Cell), in_string(Condition, 2, Index, Label).
near(Condition, (Row, Column), (R, C)) :- condition(Condition, chaos, Size),
    among_cells(Condition, (Row, Column)), among_cells(Condition, (R, C)), 0 < |Row - R| + |Column - C| < Size.
compares(Label, OtherLabel) :- near(Condition, Cell, Other), label(Condition, Cell, Label), label(Condition, Other, OtherLabel).
together(Condition, Cell, Other) :- near(Condition, Cell, Other), label(Condition, Cell, Label), label(Condition, Other, OtherLabel),
    alike(Label, OtherLabel).
area_border(Cell, Other) :- near(Condition, Cell, Other), beside(Cell, Other), not together(Condition, Cell, Other).

% The regions are numbered from the least digit, in the order of their first cells.
label_met(Condition, Index, Digit) :- condition(Condition, chaos), in_string(Condition, 2, Index, Label), value(Label, Digit).
label_met(Condition, Index+1, Digit) :- label_met(Condition, Index, Digit), in_string(Condition, 2, Index+1, _).
wrong(Condition) :- label_met(Condition, Index, Digit), least_digit(Least), Digit > Least, not label_met(Condition, Index-1, Digit-1).

% A region is in one piece, has as many cells as the number, and holds no digit twice.
joined_to(Condition, Cell, Cell) :- condition(Condition, chaos), among_cells(Condition, Cell).
joined_to(Condition, Cell, Next) :- joined_to(Condition, Cell, Other), adjacent(Other, Next), together(Condition, Cell, Next).
wrong(Condition) :- together(Condition, Cell, Other), not joined_to(Condition, Cell, Other).
wrong(Condition) :- condition(Condition, chaos, Size), among_cells(Condition, Cell), not Size-1 { together(Condition, Cell, Other) } Size-1.
wrong(Condition) :- condition(Condition, chaos, Size), digit(Digit), Size+1 { value(Label, Digit) : label(Condition, _, Label) }.
wrong(Condition) :- together(Condition, Cell, Other), Cell < Other, value(Cell, Digit), value(Other, Digit).

% Redundant: of three cells, two of them side by side, never just two pairs share a region.
:- firm(Condition, _), together(Condition, Cell, Other), together(Condition, Other, Next), adjacent(Other, Next), Cell != Next,
   not together(Condition, Cell, Next).
:- firm(Condition, _), together(Condition, Cell, Other), together(Condition, Cell, Next), beside(Other, Next), not together(Condition, Other, Next).

% Redundant: the conditions on sets once more, for the numbers of regions.
on_labels(Condition, Kind) :- condition(Condition, Kind), Kind = (different; same_digits; count_different),
    string_length(Condition, String, Length), in_string(Condition, String, Length, Label), label(_, _, Label).
label_pair(Condition, Index, Cell, Other) :- on_labels(Condition, (different; count_different)),
    nth_cell(Condition, Earlier, Cell), nth_cell(Condition, Index, Other), Earlier < Index, Earlier > 1 : on_labels(Condition, count_different).
label_pair(Condition, 0, Cell, Other) :- on_labels(Condition, same_digits), string_length(Condition, 1, 1),
    in_string(Condition, _, 1, Cell), in_string(Condition, _, 1, Other).
compares(Cell, Other) :- label_pair(_, _, Cell, Other).
wrong(Condition) :- on_labels(Condition, different), label_pair(Condition, _, Cell, Other), Cell != Other, alike(Cell, Other).
wrong(Condition) :- label_pair(Condition, 0, Cell, Other), not alike(Cell, Other).
is_repeat(Condition, Index) :- on_labels(Condition, count_different), label_pair(Condition, Index, Cell, Other), alike(Cell, Other).
wrong(Condition) :- on_labels(Condition, count_different), nth_cell(Condition, 1, Clue), value(Clue, Count), string_length(Condition, 1, Length),
    not Length - 1 - Count { is_repeat(Condition, Index) } Length - 1 - Count.
