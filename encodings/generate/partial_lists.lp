% Lists that name only some of their digits, as setters print them.
% In: fewest_listed(Count).

#program generate.

% Whole lists leave nothing hard to find, so a hard puzzle has none.
#defined _aimed/1.
{ unprinted_entry(Id, Place) } :- among_cell(Id, Place, _), not _aimed(easy).
can_be_partial(Id) :- fewest_listed(Fewest), among_cell(Id, Fewest+1, _).
:- unprinted_entry(Id, _), fewest_listed(Fewest), not Fewest #count { Place : among_cell(Id, Place, _), not unprinted_entry(Id, Place) }.
:- can_be_partial(Id), _aimed((hard; extreme)), not unprinted_entry(Id, _).
