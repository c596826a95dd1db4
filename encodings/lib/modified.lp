%* genre
numbers: {modified: true}
keys:
  modified: {place: whole, value: keys, about: "the keys whose numbers are meant, such as [top, left]; by default all"}
*%
% What the modifiers of printed numbers share: a modified clue holds with one of the values that it may mean.
% In:  modified_clue(Id), number_range(Id, Least, Most); may_mean(Id, Printed, Meant) for each printed term;
%      false_clue(Id, Value) for one that does not hold at all.
% Out: holds(Id, Value) and asked(Id, Value) for those clues, and meant_entry(Id, Index, Number) for lists;
%      printed(Id, Term), the numbers, letters and other parts of a clue, and printed_number/2 for the first;
%      means(Id, Value, Meant) for each that holds.

#include "grid.lp".

#defined number_range/3.  #defined false_clue/2.

% A site of the generator has no value yet.
modified(Id, Value) :- clue(Id, Value), modified_clue(Id), Value != unknown.

% A clue is one term, a tuple of two or three, or a list.
part_of(Value, 1, First; Value, 2, Second) :- modified(_, Value), Value = (First, Second).
part_of(Value, 1, First; Value, 2, Second; Value, 3, Third) :- modified(_, Value), Value = (First, Second, Third).

printed(Id, Part) :- modified(Id, Value), part_of(Value, _, Part).
printed(Id, Entry) :- modified(Id, List), list_entry(List, _, Entry).
printed(Id, Value) :- modified(Id, Value), not part_of(Value, 1, _), not list_length(Value, _).

% Numbers sort before all other terms.
printed_number(Id, Number) :- printed(Id, Number), Number <= 2147483647.

meaning(Id, Value, Meant) :- modified(Id, Value), printed(Id, Value), may_mean(Id, Value, Meant).
meaning(Id, (First, Second), (A, B)) :- modified(Id, (First, Second)), may_mean(Id, First, A), may_mean(Id, Second, B).
meaning(Id, (First, Second, Third), (A, B, C)) :-
    modified(Id, (First, Second, Third)), may_mean(Id, First, A), may_mean(Id, Second, B), may_mean(Id, Third, C).
meaning(Id, List, List) :- modified(Id, List), list_length(List, _).
asked(Id, Meant) :- meaning(Id, _, Meant).

% A clue holds with one of the values that it may stand for.
1 { means(Id, Value, Meant) : meaning(Id, Value, Meant) } 1 :-
    modified(Id, Value), not dropped(Id, Value), not false_clue(Id, Value).
holds(Id, Meant) :- means(Id, _, Meant).
1 { meant_entry(Id, Index, Meant) : may_mean(Id, Entry, Meant) } 1 :- modified(Id, List), list_entry(List, Index, Entry).
