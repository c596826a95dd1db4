% Sums that can be compared, as digits can through at_least/2. An empty cell adds nothing.
% In:  optionally addend(Sum, Cell), a fact, for a sum that is not that of a whole clue.
% Out: sum_at_least(Sum, Total), from 0 up.

#include "../digit/totals.lp".
#include "cells.lp".

addend(Clue, Cell) :- uses(Key, sum_at_least), claim(Key, Clue), in_clue(Clue, Cell).
addend(bounded(Sum), Cell, Cell) :- addend(Sum, Cell).
total_limit(bounded(Sum), Cells * Top) :- addend(Sum, _), top_digit(Top), Cells = { addend(Sum, Cell) }.
sum_at_least(Sum, Total) :- total_reaches(bounded(Sum), Total).
