% Chains of cells whose digits rise.
% In: order_key(Key, Word), if its clues are known to be as `rises` or `falls` says; order_words(Key, Words), their name.

#include "../digit/units.lp".
#include "sources.lp".

order_key(Key, Word) :- Word = (rises; falls), uses(Key, Word), not conceivable(unordered(Key, Word)).
order_rule(Id, Value, Key, Cell, Next) :- order_key(Key, rises), claim(Key, Clue), clue_source(Clue, Id, Value), step_of(Clue, Cell, Next).
order_rule(Id, Value, Key, Next, Cell) :- order_key(Key, falls), claim(Key, Clue), clue_source(Clue, Id, Value), step_of(Clue, Cell, Next).
order_name(Key, Words) :- order_words(Key, Words).
order_name(Key, words("the", Key)) :- order_key(Key, _), not order_words(Key, _).
order_side(1, "greater than", "at least"; -1, "less than", "at most").
order_end(Side, Side * End) :- order_side(Side, _, _), digit(_), End = #min { Side * Digit : digit(Digit) }.
order_gap(Side, 1, Words) :- order_side(Side, Words, _).
order_gap(Side, Gap, words("at least", Gap, Words)) :- order_side(Side, Words, _), order_end(-1, Top), Gap = 2..Top.
order_why(Side, End, words(Words, "another digit")) :- order_end(Side, End), order_side(Side, Words, _).
order_why(Side, Digit, words(Words, "a chain of", Side * (Digit - End) + 1, "other digits")) :- order_end(Side, End), order_side(Side, Words, _), digit(Digit), Digit != End.
order_last(1, "lowest"; -1, "highest").

#program technique.

% With Side 1 the cell is the greater, and with -1 the less.
order_step(Id, Key, 1, High, Low; Id, Key, -1, Low, High) :- order_rule(Id, Value, Key, Low, High), source_on(Id, Value).
order_chain(Key, Side, Cell, Cell, 0) :- order_step(_, Key, Side, Cell, _).
order_chain(Key, Side, Cell, Cell, 0) :- order_step(_, Key, Side, _, Cell).
order_chain(Key, Side, Cell, Next, Gap+1) :- order_chain(Key, Side, Cell, Other, Gap), order_step(_, Key, Side, Other, Next), order_gap(Side, Gap+1, _).
order_extreme(Side, Cell, Side * Least) :- order_step(_, _, Side, _, Cell), may(value(Cell, _)), Least = #min { Side * Digit : may(value(Cell, Digit)) }.
order_from(plain, Side, Cell, Digit) :- order_step(_, _, Side, _, Cell), sure(value(Cell, Digit)).
order_from(plain, Side, Cell, End) :- order_step(_, _, Side, _, Cell), order_end(Side, End), not sure(value(Cell, _)).
order_from(pencilled, Side, Cell, Extreme) :- order_extreme(Side, Cell, Extreme), not order_from(plain, Side, Cell, Extreme).
order_offer(How, Side, Cell, (Side * Extreme + Gap, -Gap, Key, Other, Extreme)) :- order_chain(Key, Side, Cell, Other, Gap), Gap > 0,
    order_from(How, Side, Other, Extreme), unsure(value(Cell, Digit)), Side * Digit < Side * Extreme + Gap.
order_bound(How, Side, Cell, Key, Other, -Short, Extreme, Side * Best) :- order_offer(How, Side, Cell, _),
    (Best, Short, Key, Other, Extreme) = #max { Offer : order_offer(How, Side, Cell, Offer) }.
order_link(Side, Cell, Other, Id) :- order_bound(_, Side, Cell, Key, Other, Gap, _, _), order_chain(Key, Side, Cell, Near, Before),
    order_step(Id, Key, Side, Near, Far), order_chain(Key, Side, Far, Other, Gap - Before - 1).
order_state(Side, Cell, words("is", Digit)) :- order_from(plain, Side, Cell, Digit), sure(value(Cell, Digit)).
order_state(Side, Cell, words("is", Limit, Digit)) :- order_from(plain, Side, Cell, Digit), not sure(value(Cell, Digit)), order_side(Side, _, Limit).

% No gap in an order (2): {~Id}By {Name}, {so}.
so_not(empty(Cell)) :- order_step(Id, Key, _, Cell, _), order_name(Key, Name).

% Greater and less (2): {~Id...}By {Name}, {Cell} is {Words} {Other}, which {State}. So {Cell} is {Limit} {Bound}.
so_not(value(Cell, Digit)) :- order_bound(plain, Side, Cell, Key, Other, Gap, _, Bound), digit(Digit), Side * Digit < Side * Bound,
    order_name(Key, Name), order_gap(Side, Gap, Words), order_state(Side, Other, State), order_side(Side, _, Limit).
see(linked) :- order_side(Side, _, Limit), order_link(Side, Cell, Other, Id).
see(value(Other, Digit)) :- sure(value(Other, Digit)).

order_fits(Side, Cell, Digit) :- order_bound(plain, Side, Cell, _, _, _, _, Bound), digit_open(Cell), unsure(value(Cell, Digit)), Side * Digit >= Side * Bound.

% Last candidate in an order (2): {~Id...}By {Name}, {Cell} is {Words} {Other}, which {State}. Of its candidates, that leaves only the {Digit}.
so(value(Cell, Digit)) :- order_fits(Side, Cell, Digit), Own = Digit : order_fits(Side, Cell, Own); order_bound(plain, Side, Cell, Key, Other, Gap, _, _),
    order_name(Key, Name), order_gap(Side, Gap, Words), order_state(Side, Other, State).
see(linked) :- order_gap(Side, _, Words), order_link(Side, Cell, Other, Id).
see(value(Other, Own)) :- sure(value(Other, Own)).
see(value(Cell, Own); empty(Cell)) :- order_gap(Side, _, Words), order_bound(plain, Side, Cell, _, _, _, _, Bound), digit(Own), Side * Own >= Side * Bound.

% The length of a chain alone bars the digits nearest to one end.
order_run(Key, Side, Cell, 0) :- order_step(_, Key, Side, _, Cell).
order_run(Key, Side, Cell, Gap+1) :- order_run(Key, Side, Next, Gap), order_step(_, Key, Side, Cell, Next), order_gap(Side, Gap+1, _).
order_barred(Key, Side, Cell, End + Side * (Gap-1)) :- order_run(Key, Side, Cell, Gap), Gap > 0, order_end(Side, End), not sure(value(Cell, _)).
order_crossed(Cell, Digit) :- order_barred(_, _, Cell, Digit), unit_cell(Unit, Cell), unit_needs(Unit, Digit), not unit_lacks(Unit, Digit).
order_bars(Key, Side, Unit, Digit, Cell) :- order_barred(Key, Side, Cell, Digit), not order_crossed(Cell, Digit), unit_cell(Unit, Cell), unit_lacks(Unit, Digit).
order_spares(Key, Side, Unit, Digit, Cell) :- order_bars(Key, Side, Unit, Digit, _), unit_spot(Unit, Digit, Cell), not order_bars(Key, Side, Unit, Digit, Cell).
order_spares_one(Key, Side, Unit, Digit) :- order_bars(Key, Side, Unit, Digit, _), #count { Cell : order_spares(Key, Side, Unit, Digit, Cell) } = 1.
order_single(Key, Side, Unit, Digit, Cell) :- order_spares_one(Key, Side, Unit, Digit), order_spares(Key, Side, Unit, Digit, Cell), not order_barred(Key, Side, Cell, Digit).
unit_explained(Unit, Digit) :- order_single(_, _, Unit, Digit, _).
order_trail(Key, Side, Unit, Digit, Cell, Side * (Digit - End) + 1) :- order_single(Key, Side, Unit, Digit, _), order_bars(Key, Side, Unit, Digit, Cell), order_end(Side, End).
order_trail(Key, Side, Unit, Digit, Next, Gap-1) :- order_trail_step(Key, Side, Unit, Digit, Gap, Next, _).
order_trail_step(Key, Side, Unit, Digit, Gap, Next, Id) :- order_trail(Key, Side, Unit, Digit, Cell, Gap), Gap > 0, order_step(Id, Key, Side, Cell, Next),
    order_run(Key, Side, Next, Gap-1), Next <= Other : order_step(_, Key, Side, Cell, Other), order_run(Key, Side, Other, Gap-1).

% Place that an order leaves (2): {~Id...}By {Name}, {Barred...} [is|are each] {Why}, and so cannot be {Digit}. In {Unit}, the {Digit} then fits only in {Cell}.
so(value(Cell, Digit)) :- order_single(Key, Side, Unit, Digit, Cell), order_name(Key, Name), order_why(Side, Digit, Why).
see(barred) :- order_why(Side, Digit, Why), order_name(Key, Name), order_bars(Key, Side, Unit, Digit, Barred).
see(linked) :- order_why(Side, Digit, Why), order_name(Key, Name), order_trail_step(Key, Side, Unit, Digit, _, _, Id).
see(value(Other, Digit)) :- order_why(Side, Digit, Why), order_name(Key, Name), unit_cell(Unit, Other), Other != Cell, not order_bars(Key, Side, Unit, Digit, Other).

% Greater and less, by candidates (3): {~Id...}By {Name}, {Cell} is {Words} {Other}, which is {Limit} {Extreme}. So {Cell} is {Limit} {Bound}.
so_not(value(Cell, Digit)) :- order_bound(pencilled, Side, Cell, Key, Other, Gap, Extreme, Bound), digit(Digit), Side * Digit < Side * Bound,
    order_name(Key, Name), order_gap(Side, Gap, Words), order_side(Side, _, Limit).
see(linked) :- order_side(Side, _, Limit), order_link(Side, Cell, Other, Id).
see(value(Other, Digit)) :- order_side(Side, _, Limit), digit(Digit), Side * Digit < Side * Extreme.

order_reach(Key, Side, Cell, Other) :- order_chain(Key, Side, Cell, Other, _).
order_last_spot(Unit, Digit, Last) :- unit_lacks(Unit, Digit), not unit_is_clue(Unit), Last = #max { Spot : unit_spot(Unit, Digit, Spot) }.
order_may_cap(Key, Side, Cell, Unit, Digit) :- order_last_spot(Unit, Digit, Last), order_reach(Key, Side, Cell, Last).
order_caps(Key, Side, Cell, Unit, Digit) :- order_may_cap(Key, Side, Cell, Unit, Digit),
    order_reach(Key, Side, Cell, Spot) : unit_spot(Unit, Digit, Spot).

% Beyond each place (4): {~Id...}In {Unit}, the {Digit} fits only in {Spot...or}. By {Name}, {Cell} is then {Limit} {Digit} either way.
so_not(value(Cell, Other)) :- order_caps(Key, Side, Cell, Unit, Digit), digit(Other), Side * Other < Side * Digit, order_name(Key, Name), order_side(Side, _, Limit).
see(value(Spot, Digit)) :- unit_spot(Unit, Digit, Spot).
see(value(Other, Digit)) :- unit_cell(Unit, Other), not unit_spot(Unit, Digit, Other).
see(linked) :- order_side(Side, _, Limit), order_name(Key, Name), order_reach(Key, Side, Cell, Near), order_step(Id, Key, Side, Near, Far),
    order_reach(Key, Side, Far, Own), unit_spot(Unit, Digit, Own).

% Two cells that differ cannot both have the same extreme.
order_both(Key, Side, Cell, First, Second, Extreme) :- order_step(_, Key, Side, Cell, First), order_step(_, Key, Side, Cell, Second), First < Second,
    order_extreme(Side, First, Extreme), order_extreme(Side, Second, Extreme), digit_clash(First, Second, Extreme).

% Beyond two that differ (4): {~Id...}{First} and {Second} are {Limit} {Extreme}, and they differ, so one is {Limit} {Next}. By {Name}, {Cell} is {Words}
% both, so {so}.
so_not(value(Cell, Digit)) :- order_both(Key, Side, Cell, First, Second, Extreme), Next = Extreme + Side, digit(Digit), Side * Digit <= Side * Next,
    order_name(Key, Name), order_side(Side, Words, Limit).
see(linked) :- order_side(Side, Words, _), order_step(Id, _, Side, Cell, (First; Second)).
see(value((First; Second), Digit)) :- order_side(Side, Words, _), digit(Digit), Side * Digit < Side * Extreme.

order_crowd(Key, Side, Cell, Unit, Other) :- order_reach(Key, Side, Cell, Other), Other != Cell, unsure(value(Cell, _)), unsure(value(Other, _)),
    unit_cell(Unit, Other), not unit_repeats(Unit, _), not unit_is_clue(Unit).
order_crowd_size(Key, Side, Cell, Unit, Count) :- order_crowd(Key, Side, Cell, Unit, _), Count = #count { Other : order_crowd(Key, Side, Cell, Unit, Other) }, Count > 2.
order_crowd_digit(Key, Side, Cell, Unit, Digit) :- order_crowd_size(Key, Side, Cell, Unit, _), order_crowd(Key, Side, Cell, Unit, Other), unsure(value(Other, Digit)).
order_crowd_edge(Key, Side, Cell, Unit, Count, Edge) :- order_crowd_size(Key, Side, Cell, Unit, Count), order_crowd_digit(Key, Side, Cell, Unit, Edge),
    Count = #count { Digit : order_crowd_digit(Key, Side, Cell, Unit, Digit), Side * Digit <= Side * Edge }.

% Beyond several that differ (4): {~Id...}By {Name}, {Cell} is {Words} {Other...}, which all differ in {Unit}. The {Count} {Last} digits left
% for them are {Left...}, so {Cell} is {Limit} {Bound}.
so_not(value(Cell, Digit)) :- order_crowd_edge(Key, Side, Cell, Unit, Count, Edge), Bound = Edge + Side, digit(Digit), Side * Digit < Side * Bound,
    order_name(Key, Name), order_side(Side, Words, Limit), order_last(Side, Last).
see(crowd) :- order_last(Side, Last), order_name(Key, Name), order_crowd(Key, Side, Cell, Unit, Other).
see(left) :- order_last(Side, Last), order_name(Key, Name), order_crowd_digit(Key, Side, Cell, Unit, Left), Side * Left < Side * Bound.
see(value(Own, Digit)) :- order_last(Side, Last), order_name(Key, Name), order_crowd(Key, Side, Cell, Unit, Own), digit(Digit), Side * Digit < Side * Bound,
    not order_crowd_digit(Key, Side, Cell, Unit, Digit).
see(linked) :- order_last(Side, Last), order_name(Key, Name), order_reach(Key, Side, Cell, Near), order_step(Id, Key, Side, Near, Far),
    order_reach(Key, Side, Far, Own), order_crowd(Key, Side, Cell, Unit, Own).

% Order that starves a cell (5): {~Id}With {Digit} in {Cell}, {Name} would leave {Other} only the {Forced}. That leaves nothing for {Blocker}, which is
% {Digit} or {Forced}. So {so}.
so_not(value(Cell, Digit)) :- either_option(Blocker, Digit, Forced), digit_clash(Blocker, Cell, Digit), order_step(Id, Key, Side, Other, Cell),
    Side * Forced > Side * Digit, digit_clash(Blocker, Other, Forced), order_name(Key, Name), Own = Forced : may(value(Other, Own)), Side * Own > Side * Digit.
see(Blocker).
see(value(Other, Own)) :- order_step(Id, _, Side, Other, Cell), digit(Own), Side * Own > Side * Digit, Own != Forced.
