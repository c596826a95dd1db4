% A table for each value of a clue: the digits that a pair with that value may hold.
% In: fits(Key, Value, Digit, Next); uses(Key, fits_value).

#include "bound_pairs.lp".

#defined fits/4.

follows(Key, Value, Digit, Next) :- fits(Key, Value, Digit, Next), digit(Digit), digit(Next).
follows(Key, Value, Next, Digit) :- follows(Key, Value, Digit, Next), either_order(Key).
clue_domain(Clue, Value) :- uses(Key, fits_value), claim(Key, Clue), surveyed(Clue), follows(Key, Value, _, _).

pair_gives(Clue, Cell, Other, Value) :- uses(Key, fits_value), claim(Key, Clue, Value), table_pair(Clue, Cell, Other),
    follows(Key, Value, Digit, Next), value(Cell, Digit), value(Other, Next).

% A marked pair holds two digits that fit its value.
true_clue(Clue, Value) :- uses(Key, fits_value), claim(Key, Clue, Value), not has_gap(Clue),
    pair_gives(Clue, Cell, Other, Value) : table_pair(Clue, Cell, Other).

% Redundant: each digit of a marked pair needs a partner that fits the mark.
:- uses(Key, fits_value), claim(Key, Clue), holds(Clue, Value), table_pair(Clue, Cell, Other),
   value(Cell, Digit), not value(Other, Next) : follows(Key, Value, Digit, Next).
:- uses(Key, fits_value), claim(Key, Clue), holds(Clue, Value), table_pair(Clue, Cell, Other),
   value(Other, Next), not value(Cell, Digit) : follows(Key, Value, Digit, Next).
