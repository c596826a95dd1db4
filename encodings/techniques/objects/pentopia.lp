#include "../lib/placed_pieces.lp".

#program technique.

arrow_of(Clue, Way) :- printed(Clue, List), list_entry(List, _, Way).
in_sight(Clue, Way, Distance, Cell) :- printed(Clue, _), away(Clue, Distance, Way, Cell), Distance > 0.

% The nearest shaded cells can lie at a distance where every arrow has a free cell, and nothing shaded comes sooner.
too_far(Clue, Distance + 1) :- in_sight(Clue, Way, Distance, Cell), sure(shaded(Cell)), arrow_of(Clue, Way).
too_far(Clue, Distance) :- in_sight(Clue, Way, Distance, Cell), sure(shaded(Cell)), not arrow_of(Clue, Way).
arrow_lands(Clue, Way, Distance) :- arrow_of(Clue, Way), in_sight(Clue, Way, Distance, Cell), may(shaded(Cell)).
could_be_nearest(Clue, Distance) :- arrow_lands(Clue, _, Distance), arrow_lands(Clue, Way, Distance) : arrow_of(Clue, Way);
    Distance < Limit : too_far(Clue, Limit).
nearest_from(Clue, Least) :- could_be_nearest(Clue, _), Least = #min { Distance : could_be_nearest(Clue, Distance) }.
sight_rests(Clue, shaded(Cell)) :- in_sight(Clue, _, _, Cell), not unsure(shaded(Cell)).

% Nothing nearer (1): The arrows of {Clue} can all meet a piece no sooner than {Least} [cell|cells] away. Nothing is nearer, nor as near where no arrow points. So {so}.
so_not(shaded(Cell)) :- nearest_from(Clue, Least), in_sight(Clue, Way, Distance, Cell), arrow_of(Clue, Way), Distance < Least.
so_not(shaded(Cell)) :- nearest_from(Clue, Least), in_sight(Clue, Way, Distance, Cell), not arrow_of(Clue, Way), Distance <= Least.
see(shaded(Cell)) :- arrow_of(Clue, Way), in_sight(Clue, Way, Distance, Cell), Distance < Least.

% Only distance (2): The arrows of {Clue} can all meet their nearest piece only {Distance} [cell|cells] away, so {so}.
so(shaded(Cell)) :- could_be_nearest(Clue, Distance), #count { Other : could_be_nearest(Clue, Other) } = 1, arrow_of(Clue, Way), in_sight(Clue, Way, Distance, Cell).
see(Thing) :- sight_rests(Clue, Thing).

way(Clue, (Clue, Distance)) :- could_be_nearest(Clue, Distance).
way_on((Clue, Distance), Cell) :- could_be_nearest(Clue, Distance), arrow_of(Clue, Way), in_sight(Clue, Way, Distance, Cell), unsure(shaded(Cell)).
way_off((Clue, Distance), Cell) :- could_be_nearest(Clue, Distance), in_sight(Clue, _, 1..Distance, Cell), unsure(shaded(Cell)), not way_on((Clue, Distance), Cell).
ways_rest(Clue, Thing) :- sight_rests(Clue, Thing).
ways_verb(Clue, "can have its nearest pieces") :- could_be_nearest(Clue, _).
