#include "../lib/bans.lp".
#include "../lib/spaced_counts.lp".

quota_cell(region(Region), Cell) :- region(Cell, Region).

banned(three(Cell, One, Two), (Cell; One; Two), shaded) :- adjacent(Cell, One), adjacent(Cell, Two), One < Two.
ban_words(three(Cell, One, Two), words("join three shaded cells at", Cell)) :- banned(three(Cell, One, Two), Cell, _).
banned(alone(Cell), Cell, shaded) :- cell(Cell).
banned(alone(Cell), Other, unshaded) :- adjacent(Cell, Other).
ban_words(alone(Cell), words("leave", Cell, "without a partner")) :- cell(Cell).

#program technique.

quota(Region, 2) :- quota_cell(Region, _).

% Finished domino (1): {Cell} and {Partner} form a domino, which no other shaded cell may lie beside. So {so}.
so_not(shaded(Other)) :- beside(Cell, Partner), sure(shaded(Cell)), sure(shaded(Partner)), adjacent((Cell; Partner), Other), Other != Cell, Other != Partner.

% Only partner (1): {Cell} needs a shaded cell beside it, and has only one place left. So {so}.
so(shaded(Other)) :- ban_last(alone(Cell), Other, unshaded).
see(shaded(Own)) :- banned(alone(Cell), Own, _).

% No partner (1): No cell beside {Cell} can be shaded, so it would be half a domino. So {so}.
so_not(shaded(Cell)) :- ban_last(alone(Cell), Cell, shaded).
see(shaded(Other)) :- adjacent(Cell, Other).

% Between two (2): {One} and {Two} are shaded, and {Cell} lies beside both. Shading it would join three cells, which is no domino. So {so}.
so_not(shaded(Cell)) :- ban_last(three(Cell, One, Two), Cell, shaded).
see(shaded(One; Two)).

% A shaded cell with no partner yet takes one of the cells beside it.
wanting(partner(Cell), Other) :- sure(shaded(Cell)), ban_gap(alone(Cell), Other, unshaded).
called(partner(Cell), words("the domino of", Cell)) :- cell(Cell).
ways_verb(Group, "can be finished") :- wanting(Group, _).
ways_aim(Group, "finish") :- wanting(Group, _).
ways_rest(partner(Cell), shaded(Own)) :- wanting(partner(Cell), _), banned(alone(Cell), Own, _).
wanting_fails(partner(Cell), words("leave", Cell, "without a partner")) :- wanting(partner(Cell), _).

% A way clears the cells round each domino that it makes.
way_pairs(Way, Cell, Partner) :- spaced_on(Way, Cell), adjacent(Cell, Partner), spaced_on(Way, Partner).
way_pairs(Way, Cell, Partner) :- spaced_on(Way, Cell), adjacent(Cell, Partner), sure(shaded(Partner)).
way_off(Way, Other) :- way_pairs(Way, Cell, Partner), adjacent((Cell; Partner), Other), unsure(shaded(Other)), not spaced_on(Way, Other).

% Either partner (3): The partner of {Cell} is {Own...or}. {Other} lies beside each of them, so {so}.
so_not(shaded(Other)) :- wanting(partner(Cell), Own), adjacent(Own, Other), Other != Cell, adjacent(Each, Other) : wanting(partner(Cell), Each).
see(Thing) :- ways_rest(partner(Cell), Thing).

% Beside a small region (3): {Unit} still needs {Amount}, among {Own...}. However it gets them, shading {Cell...or} too would join three. So {so}.
so_not(shaded(Cell)) :- quota_ways(Unit, _), quota_need(Unit, Need), Amount = so_many(Need), quota_open(Unit, Own), adjacent(Own, Cell),
    unsure(shaded(Cell)), not quota_open(Unit, Cell), way_bars(Way, Cell) : way(Unit, Way).
see(shaded(Own)) :- quota_open(Unit, Own).
see(Thing) :- quota_rests(Unit, Thing).

way_bars(Way, Cell) :- way_off(Way, Cell).
way_bars(Way, Cell) :- spaced_on(Way, One), spaced_on(Way, Two), One < Two, adjacent(One, Cell), adjacent(Two, Cell).
ways_rest(Unit, shaded(Near)) :- quota_tight(Unit), quota_open(Unit, Own), adjacent(Own, Near), sure(shaded(Near)).

% A domino that could still be laid may fail at once.
may_pair(Cell, Partner) :- unsure(shaded(Cell)), adjacent(Cell, Partner), may(shaded(Partner)).
pair_has(Cell, Partner, (Cell; Partner)) :- may_pair(Cell, Partner).
pair_rim(Cell, Partner, Other) :- pair_has(Cell, Partner, Own), adjacent(Own, Other), Other != Cell, Other != Partner.
pair_meets(Cell, Partner, Other) :- pair_rim(Cell, Partner, Other), sure(shaded(Other)).
pair_near(Cell, Partner, Unit) :- pair_rim(Cell, Partner, Other), quota_open(Unit, Other).
pair_upsets(Cell, Partner, words("leave", Unit, "too few cells"), Unit) :- pair_near(Cell, Partner, Unit), quota_slack(Unit, Slack),
    #count { Other : pair_rim(Cell, Partner, Other), quota_open(Unit, Other) } > Slack.
pair_upsets(Cell, Partner, words("give", Unit, "too many"), Unit) :- may_pair(Cell, Partner), quota_open(Unit, Cell), quota_open(Unit, Partner), quota_need(Unit, 1).
pair_fault(Cell, Partner, words("lie beside", Other)) :- pair_meets(Cell, Partner, Other).
pair_fault(Cell, Partner, Why) :- pair_upsets(Cell, Partner, Why, _).
is_unpaired(Cell) :- may_pair(Cell, _), pair_fault(Cell, Partner, _) : may_pair(Cell, Partner).
pair_told(Cell, Partner, Why) :- is_unpaired(Cell), may_pair(Cell, Partner), Why = #min { Own : pair_fault(Cell, Partner, Own) }.

% No domino fits (3): No domino can cover {Cell}: {Told...}. So {so}.
so_not(shaded(Cell)) :- is_unpaired(Cell).
see(nothing) :- pair_told(Cell, Partner, Why), Told = words("one with", Partner, "would", Why).
see(shaded(Other)) :- adjacent(Cell, Other), not may(shaded(Other)).
see(shaded(Other)) :- pair_told(Cell, Partner, words(_, Other)).
see(Thing) :- pair_told(Cell, Partner, Why), pair_upsets(Cell, Partner, Why, Unit), quota_rests(Unit, Thing).

% A way may leave a cell only such dominoes, or ones that lie beside its other cell.
pair_spoilt(Way, Cell, Partner) :- spaced_on(Way, Cell), may_pair(Cell, Partner), pair_fault(Cell, Partner, _).
pair_spoilt(Way, Cell, Partner) :- spaced_on(Way, Cell), may_pair(Cell, Partner), pair_bars(Cell, Partner, Way).
way_unpairs(Way, Cell, words("leave no room for a domino at", Cell)) :-
    few_ways(_, Way), spaced_on(Way, Cell), pair_spoilt(Way, Cell, Partner) : may_pair(Cell, Partner).
way_fault(Way, Why) :- way_unpairs(Way, _, Why).
fault_rests(Way, Why, Thing) :- way_unpairs(Way, Cell, Why), pairs_rest(Cell, Thing).

pairs_rest(Cell, shaded(Other)) :- may_pair(Cell, _), adjacent(Cell, Other), not may(shaded(Other)).
pairs_rest(Cell, shaded(Other)) :- pair_meets(Cell, _, Other).
pairs_rest(Cell, Thing) :- pair_upsets(Cell, _, _, Unit), quota_rests(Unit, Thing).

% A domino may also go with no way of a region nearby.
pair_bars(Cell, Partner, Way) :- pair_rim(Cell, Partner, Other), way_on(Way, Other).
pair_bars(Cell, Partner, Way) :- pair_has(Cell, Partner, Own), way_off(Way, Own).
pair_hinders(Cell, Partner, Unit) :- pair_bars(Cell, Partner, Way), live_way(Unit, Way), not pair_fault(Cell, Partner, _).
pair_strands(Cell, Partner, Unit) :- pair_hinders(Cell, Partner, Unit), pair_bars(Cell, Partner, Way) : live_way(Unit, Way).
pair_blocks(Cell, Partner, First) :- pair_strands(Cell, Partner, _), First = #min { Unit : pair_strands(Cell, Partner, Unit) }.
pair_doom(Cell, Partner, words("leave no way to complete", Unit)) :- pair_blocks(Cell, Partner, Unit).
pair_doom(Cell, Partner, Why) :- pair_blocks(Cell, _, _), pair_fault(Cell, Partner, _), Why = #min { Own : pair_fault(Cell, Partner, Own) }.

% Dominoes that block a region (4): No domino can cover {Cell}: {Told...}. So {so}.
so_not(shaded(Cell)) :- pair_blocks(Cell, _, _), pair_doom(Cell, Partner, _) : may_pair(Cell, Partner).
see(nothing) :- pair_doom(Cell, Partner, Why), Told = words("one with", Partner, "would", Why).
see(Thing) :- pairs_rest(Cell, Thing).
see(Thing) :- pair_blocks(Cell, _, Unit), ways_rest(Unit, Thing).
see(Thing) :- pair_blocks(Cell, _, Unit), told_flaw(Unit, Way, Why), flaw_rests(Way, Why, Thing).
