#include "../lib/digit/balances.lp".

balance(lines(Line, Other), Line, Value, words(Line, "has the same sum as", Other)) :- claim(equal_sum_lines, Line), given(Line, Value),
    claim(equal_sum_lines, Other), Line < Other.
balance_also(lines(Line, Other), Other) :- balance(lines(Line, Other), _, _, _).
balance_part(lines(Line, Other), Own, Cell, Weight) :- balance(lines(Line, Other), _, _, _), (Own, Weight) = (Line, 1; Other, -1), in_clue(Own, Cell).
