% Counts in a genre where one shaded cell brings others with it.
% In:  as shaded_counts.lp; brings(Cell, Other), a fact for every other cell that must then be shaded too;
%      brings_because(Words), the rule behind that, to follow "since".

#include "shaded_counts.lp".

#program technique.

would_shade(Unit, Cell, Cell) :- quota_open(Unit, Cell).
would_shade(Unit, Cell, Other) :- quota_open(Unit, Other), brings(Cell, Other), quota_open(Unit, Cell).
would_clear(Unit, Cell, Cell) :- quota_open(Unit, Cell).
would_clear(Unit, Cell, Other) :- would_shade(Unit, Other, Cell).
overfills(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), Need > 0, #count { Other : would_shade(Unit, Cell, Other) } > Need.
underfills(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), quota_room(Unit, Room), Room > Need,
    #count { Other : would_clear(Unit, Cell, Other) } > Room - Need.

% Too many at once (2): {Unit} still needs only {Amount}. Since {Reason}, shading {Cell...or} would give it more than that. So {so}.
so_not(shaded(Cell)) :- overfills(Unit, Cell), quota_need(Unit, Need), Amount = so_many(Need), brings_because(Reason).
see(Thing) :- quota_rests(Unit, Thing).

% Too few without it (2): {Unit} still needs {Amount}. Since {Reason}, leaving {Cell...or} unshaded would rule out too many of its cells. So {so}.
so(shaded(Cell)) :- underfills(Unit, Cell), quota_need(Unit, Need), Amount = so_many(Need), brings_because(Reason).
see(Thing) :- quota_rests(Unit, Thing).
