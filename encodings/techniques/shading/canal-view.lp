#include "../lib/ways.lp".

canal_ray(cell(Cell), Way, Step, Other) :- given(cell(Cell), _), ray_from(Cell, Way, _), ray(Cell, Way, Step, Other), Step > 0, cell(Other).
canal_turn(Way, Turn) :- straight(Way), Turn = #count { Other : straight(Other), Other <= Way }.

#program technique.

canal_sure(Clue, Way, 0) :- printed(Clue, Count), Clue = cell(_), Count != hidden, straight(Way).
canal_sure(Clue, Way, Step+1) :- canal_sure(Clue, Way, Step), canal_ray(Clue, Way, Step+1, Cell), sure(shaded(Cell)).
canal_brink(Clue, Way, Step+1, Cell) :- canal_sure(Clue, Way, Step), canal_ray(Clue, Way, Step+1, Cell), unsure(shaded(Cell)).
canal_live(Clue, Count) :- canal_brink(Clue, _, _, _), printed(Clue, Count).
canal_has(Clue, Cell) :- canal_live(Clue, _), canal_sure(Clue, Way, Step), canal_ray(Clue, Way, Step, Cell).
canal_lacks(Clue, Count - Cells) :- canal_live(Clue, Count), Cells = #count { Cell : canal_has(Clue, Cell) }.

% Finished view (1): {Clue} already sees as many shaded cells as it may, so {so}.{~Seen...}
so_not(shaded(Cell)) :- canal_lacks(Clue, 0), canal_brink(Clue, _, _, Cell).
see(shaded(Seen)) :- canal_has(Clue, Seen).

canal_far(Clue, Way, 0) :- canal_live(Clue, _), straight(Way).
canal_far(Clue, Way, Step+1) :- canal_far(Clue, Way, Step), canal_live(Clue, Count), Step < Count, canal_ray(Clue, Way, Step+1, Cell), may(shaded(Cell)).
canal_most(Clue, Way, Step) :- canal_far(Clue, Way, Step), not canal_far(Clue, Way, Step+1).
canal_elsewhere(Clue, Way, Most) :- canal_brink(Clue, Way, _, _), Most = #sum { Steps, Other : canal_most(Clue, Other, Steps), Other != Way }.

% Must see further (2): {Clue} must see at least {Need} shaded {~Need}[cell|cells] {Towards}, since the other directions give at most {Most}. So {so}.
so(shaded(Cell)) :- canal_elsewhere(Clue, Way, Most), canal_live(Clue, Count), Need = Count - Most, canal_ray(Clue, Way, 1..Need, Cell), Towards = way(Way).
see(shaded(End)) :- Towards = way(Way), canal_most(Clue, Other, Step), Other != Way, canal_ray(Clue, Other, Step+1, End).

canal_gain(Clue, Brink, Way, Step, Brink) :- canal_brink(Clue, Way, Step, Brink).
canal_gain(Clue, Brink, Way, Step+1, Cell) :- canal_gain(Clue, Brink, Way, Step, _), canal_ray(Clue, Way, Step+1, Cell), sure(shaded(Cell)).

% Would see too far (2): {Clue} lacks only {Lack} [cell|cells]. Through {Cell} it would also see {Beyond...}, which is too many. So {so}.{~Seen...}
so_not(shaded(Cell)) :- canal_lacks(Clue, Lack), Lack > 0, canal_brink(Clue, _, _, Cell), #count { Own : canal_gain(Clue, Cell, _, _, Own) } > Lack.
see(shaded(Beyond)) :- canal_gain(Clue, Cell, _, _, Beyond), Beyond != Cell.
see(shaded(Seen)) :- canal_has(Clue, Seen).

% A way is a chain of the lengths of the runs, one for each direction.
canal_stop(Clue, Way, Step) :- canal_far(Clue, Way, Step), not sure(shaded(Cell)) : canal_ray(Clue, Way, Step+1, Cell).
canal_sum(Clue, 0, Count, Clue) :- canal_live(Clue, Count), #count { Way, Step : canal_stop(Clue, Way, Step) } <= 13.
canal_sum(Clue, Turn, Left - Step, (Chain, Way, Step)) :- canal_sum(Clue, Turn-1, Left, Chain), canal_turn(Way, Turn), canal_stop(Clue, Way, Step), Step <= Left.
canal_way(Clue, Chain) :- canal_sum(Clue, Turn, 0, Chain), not canal_turn(_, Turn+1).
way(Clue, Chain) :- canal_way(Clue, Chain), #count { Other : canal_way(Clue, Other) } <= 12.
canal_part(Clue, Whole, Whole) :- way(Clue, Whole), canal_live(Clue, _).
canal_part(Clue, Whole, Chain) :- canal_part(Clue, Whole, (Chain, _, _)).
way_off(Whole, Cell) :- canal_part(Clue, Whole, (_, Way, Step)), canal_ray(Clue, Way, Step+1, Cell), unsure(shaded(Cell)).
way_on(Whole, Cell) :- canal_part(Clue, Whole, (_, Way, Step)), canal_ray(Clue, Way, 1..Step, Cell), unsure(shaded(Cell)).
ways_rest(Clue, shaded(Cell)) :- canal_far(Clue, Way, Step), canal_ray(Clue, Way, Step+1, Cell).
ways_verb(Clue, "can get its cells") :- canal_live(Clue, _).

% Runs that add up (3): The runs that {Clue} sees can add up in only {Ways} [way, where|ways, and in each] {so}.
so(shaded(Cell)) :- canal_live(Clue, _), way_count(Clue, Ways), all_ways_on(Clue, Cell).
so_not(shaded(Cell)) :- canal_live(Clue, _), way_count(Clue, Ways), all_ways_off(Clue, Cell).
see(Thing) :- ways_rest(Clue, Thing).
