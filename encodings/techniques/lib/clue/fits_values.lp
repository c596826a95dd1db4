% In: value_words(Key, Value, Words), the rule as a clause.

#include "../digit/pairs.lp".

tabled(Clue, Key, Value) :- uses(Key, fits_value), claim(Key, Clue), given(Clue, Value), not modified_clue(Clue).
pair_rule(Clue, Value, valued(Key, Value), Cell, Other) :- tabled(Clue, Key, Value), table_pair(Clue, Cell, Other).
pair_allows(valued(Key, Value), Digit, Next) :- tabled(_, Key, Value), follows(Key, Value, Digit, Next).
pair_fills(valued(Key, Value)) :- tabled(_, Key, Value).
pair_words(valued(Key, Value), Words) :- tabled(_, Key, Value), value_words(Key, Value, Words).
pair_words(valued(Key, Value), rule_of(Key)) :- tabled(_, Key, Value), not value_words(Key, Value, _).
