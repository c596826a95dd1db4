% Sums that have one of two totals. Those with no repeat get the techniques of combinations.lp.
% In: loose_sum(Sum, Value, Low, High), while it is printed with that value.

#include "combinations.lp".

#program technique.

loose_on(Sum, Low, High) :- loose_sum(Sum, Value, Low, High), switched_on(Sum, Value).
sum_open(Sum, Cell) :- loose_on(Sum, _, _), sum_cell(Sum, Cell), not digit_amount(Cell, _).
loose_due(Sum, Low - Filled, High - Filled, Count) :- loose_on(Sum, Low, High), sum_open(Sum, _), digit_due(Cell) : sum_open(Sum, Cell);
    Filled = #sum { Amount, Cell : sum_cell(Sum, Cell), digit_amount(Cell, Amount) }, Count = #count { Cell : sum_open(Sum, Cell) }.
sum_wants(Sum, (Low; High), Count) :- loose_due(Sum, Low, High, Count).
loose_words(Sum, words(Low, "or", High)) :- loose_due(Sum, Low, High, _), Low >= 0.
loose_words(Sum, High) :- loose_due(Sum, Low, High, _), Low < 0.
sum_need(Sum, Sum, words(Rest, "from", Count, "cells")) :- loose_words(Sum, Rest), loose_due(Sum, _, _, Count), not sum_begun(Sum).
sum_need(Sum, Sum, words(Rest, "more from its", Count, "open cells")) :- loose_words(Sum, Rest), loose_due(Sum, _, _, Count), sum_begun(Sum).

% Last cell of an uncertain sum (2): {Sum} adds up to {Low} or {High}, which leaves {Rest} for {Cell}. So {so}.
so_not(value(Cell, Digit)) :- loose_due(Sum, Least, Most, 1), loose_on(Sum, Low, High), loose_words(Sum, Rest), sum_open(Sum, Cell),
    digit(Digit), Digit != Least, Digit != Most.
see(empty(Part)) :- sum_cell(Sum, Part).
