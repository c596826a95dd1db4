#include "../lib/spaced_counts.lp".

keeping_away("lie beside").
keeps_away(Cell, Other) :- adjacent(Cell, Other).
quota_cell(cell(Cell), Other) :- given(cell(Cell), (_, Direction)), pointed_at(Cell, Direction, Other).
arrow_step(Cell, Step, Place) :- given(cell(Cell), (_, Direction)), ray(Cell, Direction, Step, Place), Step > 0.

#program technique.

quota(cell(Cell), Count) :- printed(cell(Cell), (Count, _)), not may(shaded(Cell)).
quota_clue(cell(Cell), shaded(Cell)) :- quota(cell(Cell), _).

% The most that an arrow could see: every second one of the cells that may be shaded, along each stretch of them.
is_doubtful(Cell, Count) :- printed(cell(Cell), (Count, _)), unsure(shaded(Cell)).
arrow_packs(Cell, 0, 0, free) :- is_doubtful(Cell, _), given(cell(Cell), (_, Direction)), straight(Direction).
arrow_packs(Cell, Step, Most+1, taken) :- arrow_packs(Cell, Step-1, Most, free), arrow_step(Cell, Step, Place), may(shaded(Place)).
arrow_packs(Cell, Step, Most, free) :- arrow_packs(Cell, Step-1, Most, free), arrow_step(Cell, Step, Place), not may(shaded(Place)).
arrow_packs(Cell, Step, Most, free) :- arrow_packs(Cell, Step-1, Most, taken), arrow_step(Cell, Step, _).
arrow_packs(Cell, 0, Most, slanted) :- is_doubtful(Cell, _), given(cell(Cell), (_, Direction)), not straight(Direction),
    Most = #count { Other : quota_cell(cell(Cell), Other), may(shaded(Other)) }.
arrow_range(Cell, Least, Most) :- is_doubtful(Cell, _), Least = #count { Other : quota_cell(cell(Cell), Other), sure(shaded(Other)) },
    Most = #max { Own : arrow_packs(Cell, _, Own, _) }.

% Sees too many (1): {Clue} already sees {Shaded...}, which is too many. Only a shaded number may be false, so {so}.
so(shaded(Cell)) :- is_doubtful(Cell, Count), arrow_range(Cell, Least, _), Least > Count, Clue = cell(Cell).
see(shaded(Shaded)) :- quota_cell(Clue, Shaded), sure(shaded(Shaded)).

% Sees too few (2): {Clue} has room for at most {Most} shaded [cell|cells], since no two share a side. Only a shaded number may be false, so {so}.
so(shaded(Cell)) :- is_doubtful(Cell, Count), arrow_range(Cell, _, Most), Most < Count, Clue = cell(Cell).
see(shaded(Other)) :- quota_cell(Clue, Other), not may(shaded(Other)).

% Right before the arrow (3): If {Other} were shaded, {Clue} beside it would be unshaded, and would see too many. So {so}.
so_not(shaded(Other)) :- is_doubtful(Cell, Count), arrow_range(Cell, Count, _), arrow_step(Cell, 1, Other), adjacent(Cell, Other), unsure(shaded(Other)), Clue = cell(Cell).
see(shaded(Shaded)) :- quota_cell(Clue, Shaded), sure(shaded(Shaded)).

% One arrow may see all that another does.
arrow_within(Cell, Other) :- is_doubtful(Cell, _), quota(cell(Other), _), given(cell(Cell), (_, Way)), given(cell(Other), (_, Way)), quota_cell(cell(Other), Cell),
    not wraps(columns).
arrow_within(Other, Cell) :- is_doubtful(Cell, _), quota(cell(Other), _), given(cell(Cell), (_, Way)), given(cell(Other), (_, Way)), quota_cell(cell(Cell), Other),
    not wraps(columns).
arrows_clash(Inner, Outer; Outer, Inner) :- arrow_within(Inner, Outer), printed(cell(Inner), (More, _)), printed(cell(Outer), (Fewer, _)), More > Fewer.

% Arrows that disagree (3): {Clue} and {Partner} point the same way, and the one in front counts more. {Partner} is unshaded, so the other is false: {so}.
so(shaded(Cell)) :- arrows_clash(Cell, Other), is_doubtful(Cell, _), Clue = cell(Cell), Partner = cell(Other).
see(shaded(Other)) :- Partner = cell(Other).
