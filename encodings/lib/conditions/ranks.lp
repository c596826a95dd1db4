% Conditions that rank the rows and columns of a block, each read from both ends, as words are in a dictionary.

#include "cells.lp".

ranked(Condition, Cell) :- condition(Condition, (rank; shared_rank)), in_string(Condition, 2, _, Cell).
ranked(Condition, Cell) :- condition(Condition, no_shared_rank), among_cells(Condition, Cell).

% A word is its first cell, its direction and its length, so that conditions share their comparisons.
word_cell(Condition, Cell, Way, 1, Cell) :-
    ranked(Condition, Cell), Cell = (Row, Column), Way = (Down, Right), straight(Way), not ranked(Condition, (Row-Down, Column-Right)).
word_cell(Condition, First, (Down, Right), Index+1, (Row+Down, Column+Right)) :-
    word_cell(Condition, First, (Down, Right), Index, (Row, Column)), ranked(Condition, (Row+Down, Column+Right)).
word(Condition, (First, Way, Length)) :- word_cell(Condition, First, Way, Length, _), not word_cell(Condition, First, Way, Length+1, _).
letter_at((First, Way, Length), Index, Cell) :- word(Condition, (First, Way, Length)), word_cell(Condition, First, Way, Index, Cell).
letter_at(own(Condition), Index, Cell) :- condition(Condition, (rank; shared_rank)), nth_cell(Condition, Index, Cell).
own_word(Condition, Word) :- condition(Condition, (rank; shared_rank)), word(Condition, Word), Word = (_, _, Length),
    string_length(Condition, 1, Length), letter_at(Word, Index, Cell) : nth_cell(Condition, Index, Cell).
rival(Condition, own(Condition), Word) :- condition(Condition, (rank; shared_rank)), word(Condition, Word), not own_word(Condition, Word).
rival(Condition, Word, Other) :- condition(Condition, no_shared_rank), word(Condition, Word), word(Condition, Other), Word < Other.

agree(Word, Other, 0) :- rival(_, Word, Other).
agree(Word, Other, Index) :- agree(Word, Other, Index-1), letter_at(Word, Index, Cell), letter_at(Other, Index, OtherCell),
    value(Cell, Digit), value(OtherCell, Digit).
ties(Word, Other) :- agree(Word, Other, Index), not letter_at(Word, Index+1, _), not letter_at(Other, Index+1, _).
follows_word(own(Condition), Other) :- agree(own(Condition), Other, Index-1), nth_cell(Condition, Index, Cell),
    letter_at(Other, Index, OtherCell), at_least(Cell, Digit), digit(Digit), not at_least(OtherCell, Digit).
follows_word(own(Condition), Other) :- agree(own(Condition), Other, Index-1), nth_cell(Condition, Index, _), not letter_at(Other, Index, _).

% A line's rank is one more than the number of the block's lines that come before it.
wrong(Condition) :- condition(Condition, (rank; shared_rank), Rank), not Rank-1 { follows_word(own(Condition), Other) } Rank-1.

% No other line equals one with a rank that is not shared.
wrong(Condition) :- condition(Condition, (rank; no_shared_rank)), rival(Condition, Word, Other), ties(Word, Other).

% Redundant: each digit of a Latin square starts four of its lines.
wrong(Condition) :- condition(Condition, (rank; shared_rank), Rank), own_word(Condition, (First, _, _)), size(Size, Size), Size > 1,
    Size { digit(Digit) } Size, Size*Size { ranked(Condition, Cell) }, plain_board, is_latin, least_digit(Least), top_digit(Least+Size-1),
    not value(First, Least + (Rank-1) / 4).
is_latin :- symbol(_), one_grid, not repeated_digits.
#defined symbol/1.  #defined one_grid/0.
