% One way to read any clue: its cells in order. The other files of this folder give them for each kind of place, and
% tell more about them where uses(Key, Word) asks for it.
% In:  claim(Key, Clue) and cell_of(Clue, Index, Cell); wrong(Clue), where the grid breaks a clue's rule.
% Out: claim(Key, Clue, Value); in_clue(Clue, Cell); in_force(Clue), while it is switched on.

#include "../claims.lp".

#defined claim/2.  #defined cell_of/3.  #defined wrong/1.  #defined false_clue/2.
#defined key/2.  #defined key_is/2.  #defined key_value/2.

claim(Key, Clue, Value) :- claim(Key, Clue), asked(Clue, Value), Value != drawn, not key_is(Key, each).
clue_domain(Clue, Least..Most) :- claim(Key, Clue), surveyed(Clue), key_range(Key, Least, Most), not own(Key, domain).
clue_domain(Clue, Value) :- claim(Key, Clue), surveyed(Clue), key_value(Key, Value), not own(Key, key).

in_clue(Clue, Cell) :- cell_of(Clue, _, Cell).

% Of a false clue, only the number lies.
in_force(Clue) :- claim(_, Clue), holds(Clue, _).
in_force(Clue) :- claim(_, Clue), false_clue(Clue, _).

% The grid keeps the rule of each clue.
:- claim(Key, Clue), in_force(Clue), wrong(Clue).
