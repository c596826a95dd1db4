% Clues whose value is a list, compared with the list that the grid reads.
% In:  list_length(List, Count); list_entry(List, Index, Entry), where an entry may be `hidden`;
%      meant_entry(Id, Index, Number) for a modified clue;
%      list_place(Id, Most), each clue or surveyed place that takes a list, and the greatest number that fits there;
%      listed_count(Id, Count), how many entries the grid reads, at least where entries(Id, Count);
%      listed(Id, Place, Entry), what it reads, at places that rise from 1 and may have gaps;
%      either any_order(Id), or nth_listed(Id, Index, Entry), at least where entry(Id, Index, Entry);
%      optionally no_list(Id), where the grid reads no list at all, and unprinted_entry(Id, Place), which a new puzzle leaves out.
% Out: entry(Id, Index, Entry) and entries(Id, Count), which are facts only for a plain clue; list_clue(Id, List);
%      true_clue(Id, List); list_wanted(Id), where listed/3 must be whole since it is being read.

#include "grid.lp".

#defined meant_entry/3.  #defined list_wanted/1.
#defined list_place/2.  #defined listed_count/2.  #defined listed/3.  #defined nth_listed/3.
#defined any_order/1.  #defined no_list/1.  #defined zero_is_entry/1.  #defined unprinted_entry/2.

list_clue(Id, List) :- clue(Id, List), list_length(List, _).

entry(Id, Index, Entry) :- list_clue(Id, List), not modified_clue(Id), list_entry(List, Index, Entry).
entries(Id, Count) :- list_clue(Id, List), not modified_clue(Id), list_length(List, Count).

% A lone 0 is the empty list. With a 0 among several there is no count, so the clue is never true.
entry(Id, Index, Entry) :- meant_entry(Id, Index, Entry), Entry != 0.
entry(Id, Index, 0) :- meant_entry(Id, Index, 0), zero_is_entry(Id).
entries(Id, Count) :- list_clue(Id, List), modified_clue(Id), list_length(List, Count), not meant_entry(Id, _, 0).
entries(Id, 0) :- list_clue(Id, List), list_length(List, 1), meant_entry(Id, 1, 0).

% What a letter in a list may stand for.
clue_domain(Id, 0..Most) :- modified_clue(Id), list_place(Id, Most).

list_differs(Id) :- list_place(Id, _), not any_order(Id),
    entry(Id, Index, Entry), Entry != hidden, not nth_listed(Id, Index, Entry).

% In any order, an entry is read at least as often as it is written. The hidden ones take up the rest.
entry_times(Id, Entry, Times) :- any_order(Id), entry(Id, _, Entry), Entry != hidden,
    Times = #count { Index : entry(Id, Index, Entry) }, Times > 0.
list_differs(Id) :- entry_times(Id, Entry, Times), not Times #count { Place : listed(Id, Place, Entry) }.

true_clue(Id, List) :-
    list_clue(Id, List), entries(Id, Count), listed_count(Id, Count), not list_differs(Id), not no_list(Id).

#program read.

% There are too many lists to ask for each, so they are read in pieces.
list_wanted(Id) :- list_place(Id, _), surveyed(Id).
reads(Id, entry(0, none)) :- list_wanted(Id), not no_list(Id).
reads(Id, entry(Place, Entry)) :- list_wanted(Id), listed(Id, Place, Entry), not no_list(Id), not unprinted_entry(Id, Place).
