% Conditions that bind two cells at a time.

#include "../adjacent.lp".
#include "../knight.lp".
#include "../touching.lp".
#include "cells.lp".

#defined in_table/3.

% The two digits of a tie(Condition, Cell, Other, Relation) are in that relation, which tie_allows/3 lists.
wrong(Condition) :- tie(Condition, Cell, Other, Relation), value(Cell, A), not value(Other, B) : tie_allows(Relation, A, B).
tie_tries(Relation, A, B) :- tie(_, _, _, Relation), digit(A), digit(B).

% Redundant: the second digit of a pair needs a first one that goes with it.
wrong(Condition) :- tie(Condition, Cell, Other, Relation), value(Other, B), not value(Cell, A) : tie_allows(Relation, A, B).

two_apart(Condition, Steps, Cell, Other) :- ties_within(Condition, Most, _), nth_cell(Condition, Index, Cell),
    nth_cell(Condition, Later, Other), Steps = Later - Index, 0 < Steps <= Most.
tie(Condition, Cell, Other, Relation) :- ties_within(Condition, _, Relation), two_apart(Condition, _, Cell, Other).
tie(Condition, Cell, Other, Relation) :- ties_beside(Condition, Relation), in_string(Condition, String, Index, Cell),
    adjacent(Cell, Other), in_string(Condition, String, Later, Other), Index < Later.

% The table allows each digit to be followed by the next or, for a table of all, by each later one.
ties_within(Condition, 1, table(Condition)) :- condition(Condition, table).
ties_within(Condition, Length, table(Condition)) :- condition(Condition, table_for_all), string_length(Condition, 1, Length).
tie_allows(table(Condition), A, B) :- in_table(Condition, A, B).

% The digits of a thermo rise.
ties_within(Condition, 1, less) :- condition(Condition, thermo).
tie_allows(less, A, B) :- tie_tries(less, A, B), A < B.

% Successive digits of a whisper differ by at least its number.
ties_within(Condition, 1, gap(Gap)) :- condition(Condition, whisper, Gap).
tie_allows(gap(Gap), A, B) :- tie_tries(gap(Gap), A, B), |A - B| >= Gap.

% Digits of a modular line that are fewer steps apart than its number leave different remainders.
ties_within(Condition, Modulus-1, rests(Modulus)) :- condition(Condition, modular, Modulus).
tie_allows(rests(Modulus), A, B) :- tie_tries(rests(Modulus), A, B), A \ Modulus != B \ Modulus.

% Digits of an entropic line that are one or two steps apart lie in different threes: 1 to 3, 4 to 6, 7 to 9.
ties_within(Condition, 2, threes) :- condition(Condition, entropic).
tie_allows(threes, A, B) :- tie_tries(threes, A, B), (A+2) / 3 != (B+2) / 3.

% A palindrome reads the same from both ends.
tie(Condition, Cell, Other, equal) :- condition(Condition, palindrome), string_length(Condition, 1, Length),
    nth_cell(Condition, Index, Cell), nth_cell(Condition, Length+1-Index, Other), 2*Index <= Length.
tie_allows(equal, A, A) :- digit(A).

% The inner digits of a between line lie strictly between those at its ends.
line_ends(Condition, First, Last) :- nth_cell(Condition, 1, First), last_cell(Condition, _, Last).
wrong(Condition) :- condition(Condition, between), line_ends(Condition, First, Last), inner_cell(Condition, Cell),
    value(Cell, Digit), at_least(First, Digit), at_least(Last, Digit).
wrong(Condition) :- condition(Condition, between), line_ends(Condition, First, Last), inner_cell(Condition, Cell),
    value(Cell, Digit), not at_least(First, Digit+1), not at_least(Last, Digit+1).

% The ends of a lockout line differ by at least its number, and each inner digit is less or greater than both.
tie(Condition, First, Last, gap(Gap)) :- condition(Condition, lockout, Gap), line_ends(Condition, First, Last).
wrong(Condition) :- condition(Condition, lockout), line_ends(Condition, First, Last), (Low, High) = (First, Last; Last, First),
    inner_cell(Condition, Cell), value(Cell, Digit), not at_least(Low, Digit+1), at_least(High, Digit).

% Two listed cells that share a side are consecutive, in the ratio 1:2, falling, or of a sum; or are not so.
ties_beside(Condition, Kind) :- condition(Condition, Kind), Kind = (consecutive; not_consecutive; double; not_double; greater).
ties_beside(Condition, (Kind, Total)) :- condition(Condition, Kind, Total), Kind = (pair_sum; not_pair_sum).
tie_allows(consecutive, A, B) :- tie_tries(consecutive, A, B), |A - B| = 1.
tie_allows(not_consecutive, A, B) :- tie_tries(not_consecutive, A, B), |A - B| != 1.
tie_allows(double, A, B) :- tie_tries(double, A, B), (A - 2*B) * (B - 2*A) = 0.
tie_allows(not_double, A, B) :- tie_tries(not_double, A, B), (A - 2*B) * (B - 2*A) != 0.
tie_allows(greater, A, B) :- tie_tries(greater, A, B), A > B.
tie_allows((pair_sum, Total), A, B) :- tie_tries((pair_sum, Total), A, B), A + B = Total.
tie_allows((not_pair_sum, Total), A, B) :- tie_tries((not_pair_sum, Total), A, B), A + B != Total.

% Two listed cells that are a knight's or a king's move apart differ.
chess_move(Condition, Cell, Other) :- condition(Condition, anti_knight), among_cells(Condition, Cell), knight(Cell, Other).
chess_move(Condition, Cell, Other) :- condition(Condition, anti_king), among_cells(Condition, Cell), touching(Cell, Other).
wrong(Condition) :- chess_move(Condition, Cell, Other), among_cells(Condition, Other), Cell < Other, value(Cell, Digit), value(Other, Digit).

% Two listed cells with one digit are never just so many steps apart, along rows and columns.
wrong(Condition) :- condition(Condition, anti_taxicab), among_cells(Condition, (Row, Column)), among_cells(Condition, (R, C)),
    (Row, Column) < (R, C), Steps = |Row - R| + |Column - C|, value((Row, Column), Steps), value((R, C), Steps).
