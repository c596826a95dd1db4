% Conditions that are equations.

#include "../digit/sums.lp".
#include "cells.lp".

% equation(Equation, Total): the digits of its terms, each times its factor, add up to that.
term_factor(Equation, Cell, Sum) :- term(Equation, _, Cell, _), Sum = #sum { Factor, Rank : term(Equation, Rank, Cell, Factor) }.
balances(Equation) :- equation(Equation, Total),
    Total #sum { Factor, Cell, Step : term_factor(Equation, Cell, Factor), at_least(Cell, Step), Step > 0 } Total.
wrong(Condition) :- equation(Condition, _), condition(Condition, _), not balances(Condition).
wrong(Condition) :- equation(side(Condition, Number), _), not balances(side(Condition, Number)).

% The digits of a sum or cage add up to its number.
equation(Condition, Total) :- condition(Condition, (sum; cage), Total).
term(Condition, Index, Cell, 1) :- condition(Condition, (sum; cage)), nth_cell(Condition, Index, Cell).

% The strings of a weighted sum, each times its factor, add up to its first number.
equation(Condition, Total) :- condition(Condition, weighted_sum, Total).
term(Condition, (String, Index), Cell, Factor) :-
    condition(Condition, weighted_sum), in_string(Condition, String, Index, Cell), condition_number(Condition, String+1, Factor).

% The first digit of an arrow, or both ends of a double arrow, add up to the sum of the others.
equation(Condition, 0) :- condition(Condition, (arrow; double_arrow; pill)).
term(Condition, 1, Cell, -1) :- condition(Condition, (arrow; double_arrow)), nth_cell(Condition, 1, Cell).
term(Condition, Index, Cell, -1) :- condition(Condition, double_arrow), last_cell(Condition, Index, Cell).
term(Condition, Index, Cell, 1) :- condition(Condition, (arrow; double_arrow)), nth_cell(Condition, Index, Cell),
    Index > 1, not last_cell(Condition, Index, Cell).
term(Condition, Index, Cell, 1) :- condition(Condition, arrow), last_cell(Condition, Index, Cell).

% The first string of a pill spells the sum of the second, with one figure in each cell after the first.
term(Condition, (1, Index), Cell, -(10 ** (Length - Index))) :-
    condition(Condition, pill), nth_cell(Condition, Index, Cell), string_length(Condition, 1, Length).
term(Condition, (2, Index), Cell, 1) :- condition(Condition, pill), in_string(Condition, 2, Index, Cell).
wrong(Condition) :- condition(Condition, pill), nth_cell(Condition, Index, Cell), Index > 1, at_least(Cell, 10).

% Equal sums are those of all the strings. Those of a zipper are of each two mirrored cells, and of a middle one.
addend_of(Condition, String, Index, Cell) :- condition(Condition, equal_sums), in_string(Condition, String, Index, Cell).
addend_of(Condition, (Length + 1 - |Length + 1 - 2*Index|) / 2, Index, Cell) :-
    condition(Condition, zipper), nth_cell(Condition, Index, Cell), string_length(Condition, 1, Length).
sum_size(Condition, Sum, Size) :- addend_of(Condition, Sum, _, _), Size = { addend_of(Condition, Sum, _, _) }.
smallest_sum(Condition, Sum) :- sum_size(Condition, Sum, Size), (Size, Sum) <= (Cells, Other) : sum_size(Condition, Other, Cells).
equation(side(Condition, Sum), 0) :- sum_size(Condition, Sum, _), not smallest_sum(Condition, Sum).
term(side(Condition, Sum), (Sum, Index), Cell, 1) :- equation(side(Condition, Sum), 0), addend_of(Condition, Sum, Index, Cell).
term(side(Condition, Sum), (Other, Index), Cell, -1) :-
    equation(side(Condition, Sum), 0), smallest_sum(Condition, Other), addend_of(Condition, Other, Index, Cell).

% The first digit of an X-sum says how many of its digits add up to its number.
equation(first(Condition, Count), Total) :- condition(Condition, x_sum, Total), nth_cell(Condition, Count, _), digit(Count).
term(first(Condition, Count), Index, Cell, 1) :- equation(first(Condition, Count), _), nth_cell(Condition, Index, Cell), Index <= Count.
wrong(Condition) :- condition(Condition, x_sum), nth_cell(Condition, 1, Cell), value(Cell, Count), not balances(first(Condition, Count)).

% For the lemmas about sums of different digits.
firm_cage(Condition, Total) :- condition(Condition, cage, Total), firm(Condition, _), string_length(Condition, 1, Length),
    Length { among_cells(Condition, Cell) }.
summand(Condition, Cell) :- firm_cage(Condition, _), among_cells(Condition, Cell).
no_repeat(Condition) :- firm_cage(Condition, _).
sum_asked(Condition, Total) :- firm_cage(Condition, Total).

% Redundant: the different digits of a cage add up to its number.
:- firm_cage(Condition, Total), not adds_up(Condition, Total).
