% A list whose entries each hold by themselves, such as the arrows in a cell.
% In:  true_clue(Clue, Entry); in `generate`, idle_entry(Clue, Entry) for one that is not worth printing.
% Out: claim(Key, Clue, Entry).

#include "../lists.lp".
#include "cells.lp".

#defined key_entry/2.

each_list(Key, Clue) :- key_is(Key, each), claim(Key, Clue).
zero_is_entry(Clue) :- each_list(_, Clue).
claim(Key, Clue, Entry) :- each_list(Key, Clue), not modified_clue(Clue), entry(Clue, _, Entry).
claim(Key, Clue, Entry) :- each_list(Key, Clue), 1 { modified_clue(Clue); surveyed(Clue) }, key_entry(Key, Entry).

entry_fails(Clue) :- each_list(_, Clue), entry(Clue, _, Entry), not true_clue(Clue, Entry).
true_clue(Clue, List) :- each_list(_, Clue), list_clue(Clue, List), not entry_fails(Clue).

% Each entry of a list is true of the finished grid.
:- each_list(Key, Clue), holds(Clue, _), entry_fails(Clue).

#program read.

reads(Clue, entry((Entry,), Entry)) :-
    each_list(Key, Clue), surveyed(Clue), key_entry(Key, Entry), true_clue(Clue, Entry), not unprinted_entry(Clue, Entry), not wrong(Clue).

#program generate.

% A setter prints one arrow in a place, or one or two digits.
#defined idle_entry/2.
worth_printing(Clue, Entry) :- each_list(Key, Clue), key_entry(Key, Entry), true_clue(Clue, Entry), not idle_entry(Clue, Entry).
1 { printed_entry(Clue, Entry) : worth_printing(Clue, Entry) } Most :-
    each_list(Key, Clue), worth_printing(Clue, _), Most = #min { 2; 1 : key_entry(Key, (_, _)) }.
unprinted_entry(Clue, Entry) :- each_list(Key, Clue), key_entry(Key, Entry), not printed_entry(Clue, Entry).
