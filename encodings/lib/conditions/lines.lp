% Conditions that read their cells in order.

#include "../clue/machines.lp".
#include "cells.lp".

#defined condition_machine/2.  #defined pattern_step/3.  #defined pattern_lists/3.  #defined pattern_inverts/2.

% The digits match the pattern, or lead the machine from a start to an end. It reads a pause between two strings.
read_by(Condition, Machine) :- condition_machine(Condition, Machine).
string_start(Condition, 1, 0) :- read_by(Condition, _), condition(Condition, _).
string_start(Condition, String+1, Start + Length + 1) :- string_start(Condition, String, Start), string_length(Condition, String, Length).
cell_of(Condition, Start + Index, Cell) :- string_start(Condition, String, Start), in_string(Condition, String, Index, Cell).
pause(Condition, Start) :- string_start(Condition, String, Start), string_length(Condition, String, _), String > 1.
goes(Pattern, State, Digit, Next) :- pattern_step(Pattern, State, Next), pattern_lists(Pattern, Next, Digit), not pattern_inverts(Pattern, Next).
goes(Pattern, State, Digit, Next) :-
    pattern_step(Pattern, State, Next), pattern_inverts(Pattern, Next), digit(Digit), not pattern_lists(Pattern, Next, Digit).
wrong(Condition) :- read_by(Condition, _), condition(Condition, _), not accepted(Condition).

% A line, or a loop that may be cut anywhere, falls into pieces that each add up to its number.
read_by(Condition, pieces(Total, 0)) :- condition(Condition, split_sums, Total).
read_by(Condition, pieces(Total, Total-1)) :- condition(Condition, split_loop, Total).
begins(pieces(Total, Most), (Start, Start)) :- read_by(_, pieces(Total, Most)), Start = 0..Most.
ends(pieces(Total, Most), State) :- begins(pieces(Total, Most), State).
goes(pieces(Total, Most), (Start, Sum), Digit, (Start, (Sum + Digit) \ Total)) :-
    read_by(_, pieces(Total, Most)), Start = 0..Most, Sum = 0..Total-1, digit(Digit), Sum + Digit <= Total.

% The first digit of a numbered room says in which place its number stands.
wrong(Condition) :- condition(Condition, numbered_room, Number), nth_cell(Condition, 1, First), value(First, Place),
    not value(Cell, Number) : nth_cell(Condition, Place, Cell).

% The second digit of a value index says how many places after it the first stands again.
wrong(Condition) :- condition(Condition, value_index), nth_cell(Condition, 1, First), nth_cell(Condition, 2, Second),
    value(First, Digit), value(Second, Steps), not value(Cell, Digit) : nth_cell(Condition, 2 + Steps, Cell), Steps > 0.

% A skyscraper clue counts the buildings that are higher than all before them. A hidden one is the first that is not.
roof_reaches(Condition, Index+1, Height) :-
    condition(Condition, (skyscraper; hidden_skyscraper)), nth_cell(Condition, Index, Cell), at_least(Cell, Height).
roof_reaches(Condition, Index+1, Height) :- roof_reaches(Condition, Index, Height), nth_cell(Condition, Index, _).
is_hidden(Condition, Index) :- roof_reaches(Condition, Index, Height), nth_cell(Condition, Index, Cell), value(Cell, Height).
is_seen(Condition, Index) :- condition(Condition, skyscraper), nth_cell(Condition, Index, Cell), at_least(Cell, 1), not is_hidden(Condition, Index).
wrong(Condition) :- condition(Condition, skyscraper, Count), not Count { is_seen(Condition, Index) } Count.
none_hidden(Condition, 1) :- condition(Condition, hidden_skyscraper).
none_hidden(Condition, Index+1) :- none_hidden(Condition, Index), nth_cell(Condition, Index, _), not is_hidden(Condition, Index).
wrong(Condition) :- condition(Condition, hidden_skyscraper, Height), none_hidden(Condition, Index), is_hidden(Condition, Index),
    nth_cell(Condition, Index, Cell), not value(Cell, Height).
wrong(Condition) :- none_hidden(Condition, Length+1), string_length(Condition, 1, Length).
