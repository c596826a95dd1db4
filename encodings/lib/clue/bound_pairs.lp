% The pairs of a clue's cells for which a table holds: its steps, unless the rules name others.
% In:  optionally bound_pair(Clue, Cell, Other), a fact.
% Out: table_pair(Clue, Cell, Other); either_order(Key), if its table holds both ways round.

#include "gaps.lp".
#include "steps.lp".

#defined bound_pair/3.

table_pair(Clue, Cell, Next) :- uses(Key, (fits; fits_value)), claim(Key, Clue), step_of(Clue, Cell, Next), not bound_pair(Clue, _, _).
table_pair(Clue, Cell, Other) :- bound_pair(Clue, Cell, Other).

either_order(Key) :- key(Key, pair).
either_order(Key) :- bound_pair(Clue, _, _), claim(Key, Clue).
