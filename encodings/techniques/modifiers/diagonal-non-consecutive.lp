#include "../lib/digit/pairs.lp".

pair_rule(always, always, diagonal_non_consecutive, Cell, Other) :- across(_, Cell, Other).
pair_allows(diagonal_non_consecutive, Digit, Partner) :- digit(Digit), digit(Partner), |Digit - Partner| != 1.
pair_words(diagonal_non_consecutive, "digits that share only a corner never differ by 1").
