% Counts in a genre where one shaded cell brings others with it.
% In:  as shaded_counts.lp; brings(Cell, Other), a fact for every other cell that must then be shaded too.

#include "shaded_counts.lp".

#program technique.

would_shade(Unit, Cell, Cell) :- quota_open(Unit, Cell).
would_shade(Unit, Cell, Other) :- quota_open(Unit, Other), brings(Cell, Other), quota_open(Unit, Cell).
would_clear(Unit, Cell, Cell) :- quota_open(Unit, Cell).
would_clear(Unit, Cell, Other) :- would_shade(Unit, Other, Cell).
overfills(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), Need > 0, #count { Other : would_shade(Unit, Cell, Other) } > Need.
underfills(Unit, Cell) :- quota_open(Unit, Cell), quota_need(Unit, Need), quota_room(Unit, Room), Room > Need,
    #count { Other : would_clear(Unit, Cell, Other) } > Room - Need.

% Too many at once (2): {Unit} still needs only {Amount}. Shading {Cell...or} would bring more than that with it, so {so}.
so_not(shaded(Cell)) :- overfills(Unit, Cell), quota_need(Unit, Need), Amount = so_many(Need).
see(Thing) :- quota_rests(Unit, Thing).

% Too few without it (2): {Unit} still needs {Amount}. If {Cell...or} stayed unshaded, so would the cells that depend on it, and too few would be left. So {so}.
so(shaded(Cell)) :- underfills(Unit, Cell), quota_need(Unit, Need), Amount = so_many(Need).
see(Thing) :- quota_rests(Unit, Thing).
