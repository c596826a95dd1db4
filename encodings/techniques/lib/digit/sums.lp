% In: what lib/digit/sums.lp takes; sum_key(Key), if its numbers are known to be sums; sum_named(Sum), if it has called/2;
%     either_number(Clue, Value, Low, High), if a modifier leaves a choice of two.

#include "loose_sums.lp".

sum_key(Key) :- claim(Key, Sum, Total), sum_asked(Sum, Total), not conceivable(no_sum(Key)).
sum_clue(Sum, Total, Sum, Total) :- sum_key(Key), claim(Key, Sum, Total), sum_asked(Sum, Total), given(Sum, Total), not modified_clue(Sum).
loose_sum(Sum, Value, Low, High) :- sum_key(Key), claim(Key, Sum, High), sum_asked(Sum, High), either_number(Sum, Value, Low, High).
sum_cell(Sum, Cell) :- summand(Sum, Cell), sum_clue(Sum, _, _, _).
sum_cell(Sum, Cell) :- summand(Sum, Cell), loose_sum(Sum, _, _, _).
sum_distinct(Sum) :- no_repeat(Sum), sum_cell(Sum, _).
unit_cell(Sum, Cell) :- no_repeat(Sum), summand(Sum, Cell).

called(Sum, words("the cage at", First)) :- no_repeat(Sum), summand(Sum, _), not given(Sum, _), not sum_named(Sum),
    First = #min { Cell : summand(Sum, Cell) }.
