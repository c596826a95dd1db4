% A pair is two islands that see each other, in reading order.

hashi_way(Island, Other, (Island, Other); Other, Island, (Island, Other)) :- possible(link_count(Island, Other, 1)).
pair_over((Island, Other), Direction, Cell) :- span(Island, Direction, Other), reaches(Island, Direction, Cell), Cell != Other.
pairs_cross(Pair, Other) :- pair_over(Pair, Direction, Cell), pair_over(Other, Another, Cell), Direction != Another.
bridge_words(1, "one bridge", "a single bridge"; 2, "two bridges", "a double bridge").

#program technique.

may_have((Island, Other), Count) :- may(link_count(Island, Other, Count)).
may_have(Pair, 0) :- may(empty(Pair)).
built(Pair, Least) :- may_have(Pair, _), Least = #min { Count : may_have(Pair, Count) }.
offered(Pair, Most) :- may_have(Pair, _), Most = #max { Count : may_have(Pair, Count) }.
island_lacks(Island, Count - Built) :- printed(cell(Island), Count), Built = #sum { Least, Pair : hashi_way(Island, _, Pair), built(Pair, Least) }.
built_at(Island, (empty((One, Two)); link_count(One, Two, 1))) :- hashi_way(Island, _, (One, Two)), built((One, Two), 1..2).

% No crossing (0): Bridges do not cross.
so(empty(Other)) :- pairs_cross(Pair, Other), not may(empty(Pair)).

% No more than its number (0): {Clue} has no room for more bridges.
so(empty(Pair)) :- island_lacks(Island, 0), Clue = cell(Island), hashi_way(Island, _, Pair), built(Pair, 0).
so_not(link_count(One, Two, 2)) :- island_lacks(Island, Lacking), Clue = cell(Island), hashi_way(Island, _, (One, Two)), built((One, Two), Least), Least + Lacking = 1.
see(Atom) :- Clue = cell(Island), built_at(Island, Atom).

% Full island (1): {Clue} has all its bridges now, so it has only a single bridge to {Other...}.
so(link_count(One, Two, 1)) :- island_lacks(Island, 0), Clue = cell(Island), hashi_way(Island, Other, (One, Two)), built((One, Two), 1).
see(Atom) :- Clue = cell(Island), built_at(Island, Atom).

island_name(Island, cell(Island)) :- printed(cell(Island), _).
island_name(Island, Island) :- island(Island), not printed(cell(Island), _).
island_spares(Island, Offered - Count) :- printed(cell(Island), Count), Offered = #sum { Most, Pair : hashi_way(Island, _, Pair), offered(Pair, Most) }.
offer(Island, Other, words("", Bridges, "from", Name)) :- island_spares(Island, 0..1), hashi_way(Island, Other, Pair), offered(Pair, Most), bridge_words(Most, Bridges, _),
    island_name(Other, Name).

% A bridge that may yet become double is not drawn, so it is named where it bars the way.
undrawn_bar(Island, Other, Bar) :- island_spares(Island, 0..1), hashi_way(Island, Other, Pair), Bar != #sup,
    Bar = #min { link_count(One, Two, 1) : pairs_cross(Pair, (One, Two)), built((One, Two), 1), offered((One, Two), 2) }.
offer(Island, Other, words("none from", Other, "(a bridge at", Bar, "is in the way)")) :- undrawn_bar(Island, Other, Bar).
offer_marks(Island, Other) :- offer(Island, Other, _).
offer_marks(Island, Bar) :- undrawn_bar(Island, _, Bar).
open_way(Island, Other, Most) :- island_spares(Island, 0), hashi_way(Island, Other, Pair), built(Pair, Least), offered(Pair, Most), Least < Most.
last_way(Island, Other, Most) :- open_way(Island, Other, Most), #count { Each : open_way(Island, Each, _) } = 1, not undrawn_bar(Island, _, _).
barred_at(Island, link_count(One, Two, Count)) :- island_spares(Island, _), hashi_way(Island, _, (One, Two)), offered((One, Two), Most), Count = Most+1..2.

% Last neighbour (1): {Clue} still lacks {Lacking} [bridge|bridges], and can get no more from any island but {Other}. So draw {Bridge} between them.
so(link_count(One, Two, Most)) :- last_way(Island, Other, Most), Clue = cell(Island), island_lacks(Island, Lacking), hashi_way(Island, Other, (One, Two)),
    bridge_words(Most, _, Bridge).
see(Atom) :- Clue = cell(Island), barred_at(Island, Atom).
see(Atom) :- Clue = cell(Island), built_at(Island, Atom).

% Just enough (1): {Clue} can get at most {Offer...}.{~Mark...} It needs all of that, so draw {Drawn...}.
so(link_count(One, Two, Most)) :- island_spares(Island, 0), not last_way(Island, _, _), Clue = cell(Island), hashi_way(Island, Other, (One, Two)), offered((One, Two), Most),
    bridge_words(Most, _, Bridge), Drawn = words(Bridge, "to", Other).
see(Clue) :- Clue = cell(Island), offer(Island, _, Offer).
see(Clue) :- Clue = cell(Island), offer_marks(Island, Mark).
see(Atom) :- Clue = cell(Island), barred_at(Island, Atom).

% At least one (2): {Clue} can get at most {Offer...}. It can do without only one of these, so at least one bridge leads to {Other...}.{~Mark...}
so_not(empty(Pair)) :- island_spares(Island, 1), Clue = cell(Island), hashi_way(Island, Other, Pair), offered(Pair, 2).
see(Clue) :- Clue = cell(Island), offer_marks(Island, Mark).
see(Clue) :- Clue = cell(Island), offer(Island, _, Offer).
see(Atom) :- Clue = cell(Island), barred_at(Island, Atom).

% Last number of bridges (2): All else is ruled out between {One} and {Two}, so they have {Bridges}.
so(link_count(One, Two, Count)) :- built((One, Two), Count), offered((One, Two), Count), bridge_words(Count, Bridges, _).
so(empty((One, Two))) :- offered((One, Two), 0), Bridges = "no bridge".
see(empty((One, Two)); link_count(One, Two, 1..2)).

% The islands that bridges already join to one that is not finished.
unfinished_island(Island) :- island(Island), not island_lacks(Island, 0).
joined_island(Island, Island) :- unfinished_island(Island).
joined_island(Start, Other) :- joined_island(Start, Island), hashi_way(Island, Other, Pair), built(Pair, 1..2).

last_bridges((One, Two), Least + Lacking) :- island_lacks(One, Lacking), island_lacks(Two, Lacking), Lacking > 0, built((One, Two), Least),
    unsure(link_count(One, Two, Least + Lacking)).
closed_group((One, Two), Island) :- last_bridges((One, Two), _), joined_island((One; Two), Island).
isolating((One, Two), Count, Islands) :- last_bridges((One, Two), Count), Islands = #count { Island : closed_group((One, Two), Island) },
    #count { Island : closed_group((One, Two), Island), unfinished_island(Island) } = 2, Islands < #count { Island : island(Island) }.
isolation(Pair, Islands, "A bridge", "no bridge joins them", empty(Pair)) :- isolating(Pair, 1, Islands).
isolation((One, Two), Islands, "A second bridge", "theirs stays single", link_count(One, Two, 1)) :- isolating((One, Two), 2, Islands), built((One, Two), 1).
isolation(Pair, Islands, "A double bridge", "they have one at most", none) :- isolating(Pair, 2, Islands), built(Pair, 0).

% Two islands alone (3): {Bridge} between {Clue} and {Partner} would finish both, and cut them off from all other islands. So {Verdict}.
so(Atom) :- isolation((One, Two), 2, Bridge, Verdict, Atom), Clue = cell(One), Partner = cell(Two).
so_not(link_count(One, Two, 2)) :- isolation((One, Two), 2, Bridge, Verdict, none), Clue = cell(One), Partner = cell(Two).
see(Atom) :- cell(Island) = (Clue; Partner), built_at(Island, Atom).

group_exit(Start, Pair) :- joined_island(Start, Island), hashi_way(Island, Other, Pair), not joined_island(Start, Other), offered(Pair, 1..2).
sole_exit(Start, Pair) :- group_exit(Start, Pair), #count { Each : group_exit(Start, Each) } = 1.
shut_group(Pair, Island) :- sole_exit(_, Pair), Start = #min { Each : sole_exit(Each, Pair) }, joined_island(Start, Island).

% Only way out (3): All islands must be connected. The only way from {Island...} to the others is between {One} and {Two}, so at least one bridge runs there.
so_not(empty((One, Two))) :- sole_exit(_, (One, Two)).
see(link_count(Low, High, 1..2)) :- shut_group((One, Two), Island), hashi_way(Island, Other, (Low, High)), not shut_group((One, Two), Other).

% A group alone (4): {Bridge} between {Clue} and {Partner} would finish all of {Island...}, and cut them off from the other islands. So {Verdict}.
so(Atom) :- isolation((One, Two), Islands, Bridge, Verdict, Atom), Islands = 3..5, Clue = cell(One), Partner = cell(Two).
so_not(link_count(One, Two, 2)) :- isolation((One, Two), Islands, Bridge, Verdict, none), Islands = 3..5, Clue = cell(One), Partner = cell(Two).
see(cell(Island)) :- Clue = cell(One), Partner = cell(Two), closed_group((One, Two), Island).

% A large group alone (5): {Bridge} between {Clue} and {Partner} would finish all of {Island...}, and cut them off from the other islands. So {Verdict}.
so(Atom) :- isolation((One, Two), Islands, Bridge, Verdict, Atom), Islands > 5, Clue = cell(One), Partner = cell(Two).
so_not(link_count(One, Two, 2)) :- isolation((One, Two), Islands, Bridge, Verdict, none), Islands > 5, Clue = cell(One), Partner = cell(Two).
see(cell(Island)) :- Clue = cell(One), Partner = cell(Two), closed_group((One, Two), Island).

% Without one neighbour, an island would need all that the others offer.
needs_rest(Island, Other) :- island_spares(Island, Spare), Spare > 0, hashi_way(Island, Other, Pair), built(Pair, 0), offered(Pair, Spare).
rest_gets(Island, Other, Third, Most - Least) :- needs_rest(Island, Other), hashi_way(Island, Third, Pair), Third != Other, built(Pair, Least), offered(Pair, Most), Most > Least.
rest_group(Island, Other, Member) :- needs_rest(Island, Other), joined_island(Island, Member).
rest_group(Island, Other, Member) :- rest_gets(Island, Other, Third, _), joined_island(Third, Member).
rest_finishes(Island, Other, Island) :- needs_rest(Island, Other).
rest_finishes(Island, Other, Third) :- rest_gets(Island, Other, Third, More), island_lacks(Third, More).
reaches_out(Island, Other) :- rest_gets(Island, Other, _, _), not rest_group(Island, Other, Other),
    rest_finishes(Island, Other, Member) : rest_group(Island, Other, Member), unfinished_island(Member);
    rest_finishes(Island, Other, Third) : rest_gets(Island, Other, Third, _).

% Reaching out (5): Without a bridge to {Other}, {Clue} would need all that its other neighbours can take. That would finish {Member...},
% and cut them off. So at least one bridge leads to {Other}.
so_not(empty(Pair)) :- reaches_out(Island, Other), Clue = cell(Island), hashi_way(Island, Other, Pair).
see(Member) :- Clue = cell(Island), rest_group(Island, Other, Member).

hashi_side((Island, Other), Island) :- hashi_way(Island, Other, Pair), built(Pair, 0), offered(Pair, 1..2).
hashi_side((Start, Beyond), Other) :- hashi_side((Start, Beyond), Island), hashi_way(Island, Other, Pair), offered(Pair, 1..2), (Island, Other) != (Start, Beyond).
lesser_side(Start, Beyond) :- hashi_side((Start, Beyond), Start), not hashi_side((Start, Beyond), Beyond),
    #sum { 1, Island : hashi_side((Start, Beyond), Island); -1, Island : hashi_side((Beyond, Start), Island) } <= 0.

% Only link (5): However the marked islands are joined, their only way to the others leads from {Start} to {Beyond}. So at least one bridge runs there.
so_not(empty(Pair)) :- lesser_side(Start, Beyond), hashi_way(Start, Beyond, Pair).
see(Island) :- hashi_side((Start, Beyond), Island).
