% What all kinds of condition share. Each says when a grid breaks it, so that it can be one of several alternatives.
% In:  condition(Condition, Kind); in_string(Condition, String, Index, Cell); string_length(Condition, String, Cells);
%      condition_number(Condition, Index, Number).
% Out: for the first string, nth_cell(Condition, Index, Cell), among_cells(Condition, Cell), last_cell(Condition, Index, Cell)
%      and inner_cell(Condition, Cell); condition(Condition, Kind, Number), with the first number.

#include "../clue/cells.lp".
#include "../digit/order.lp".

#defined condition/2.  #defined in_string/4.  #defined string_length/3.  #defined condition_number/3.  #defined part_of/2.

claim(Key, condition(Key, Number)) :- condition(condition(Key, Number), _).

nth_cell(Condition, Index, Cell) :- in_string(Condition, 1, Index, Cell).
among_cells(Condition, Cell) :- nth_cell(Condition, _, Cell).
last_cell(Condition, Index, Cell) :- string_length(Condition, 1, Index), nth_cell(Condition, Index, Cell).
inner_cell(Condition, Cell) :- nth_cell(Condition, Index, Cell), string_length(Condition, 1, Length), 1 < Index < Length.
condition(Condition, Kind, Number) :- condition(Condition, Kind), condition_number(Condition, 1, Number).
