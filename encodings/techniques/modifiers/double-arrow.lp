#include "../lib/digit/balances.lp".

balance(double(Line), Line, Value, words("the digits between the circles at", First, "and", Last, "add up to as much as those in them")) :-
    claim(double_arrows, Line), given(Line, Value), cell_of(Line, 1, First), cell_count(Line, Cells), cell_of(Line, Cells, Last).
balance_part(double(Line), Cell, Cell, Weight) :- balance(double(Line), _, _, _), (Part, Weight) = (circles, -1; shaft, 1), addend((Line, Part), Cell).
