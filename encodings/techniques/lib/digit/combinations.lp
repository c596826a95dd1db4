% Sums whose digits all differ. A set of digits is a number with one bit for each, and set(Set) names it.
% In:  what adding.lp takes; sum_distinct(Sum), which is a unit too.
% Out: sum_way(Sum, Set), for each set that would complete a sum with no repeat; sum_way_digit(Sum, Digit).

#include "adding.lp".

% With many digits, the sets of many cells are too many.
set_limit(Limit) :- sum_distinct(_), Top = #max { Digit : digit(Digit) }, (Least, Most, Limit) = (0, 10, 11; 11, 16, 4; 17, 25, 2), Least <= Top <= Most.
set_grown(1, Digit, 2**Digit, Digit, Digit) :- set_limit(_), digit(Digit).
set_grown(Size+1, Total+Digit, Set + 2**Digit, Digit, words(Words, "+", Digit)) :-
    set_grown(Size, Total, Set, Last, Words), not set_limit(Size), digit(Digit), Digit > Last.
set_of(Size, Total, Set) :- set_grown(Size, Total, Set, _, _), Size > 1.
called(set(Set), Words) :- set_grown(_, _, Set, _, Words).
equation_by_sets(Sum) :- sum_distinct(Sum), set_limit(Limit), Limit >= 4.

#program technique.

sum_wants(Sum, Rest, Count) :- sum_due(Sum, _, Rest, Count).
sum_used(Sum, Used) :- sum_wants(Sum, _, Count), Count > 1, sum_distinct(Sum), Used = #sum { 2**Digit : sum_cell(Sum, Cell), sure(value(Cell, Digit)) }.
sum_way(Sum, Set) :- sum_used(Sum, Used), sum_wants(Sum, Rest, Count), set_of(Count, Rest, Set), Set & Used = 0.
sum_way_digit(Sum, Digit) :- sum_way(Sum, Set), digit(Digit), Set & 2**Digit != 0.
sum_spare(Sum, Digit) :- sum_used(Sum, Used), sum_way(Sum, _), digit(Digit), Used & 2**Digit = 0, not sum_way_digit(Sum, Digit).
sum_narrow(Sum) :- sum_way(Sum, _), #sum { 1, Digit : sum_way_digit(Sum, Digit); -1, Digit : sum_spare(Sum, Digit) } <= 1.
sum_verdict(Sum, "can only be") :- sum_narrow(Sum).
sum_verdict(Sum, "cannot be") :- sum_way(Sum, _), not sum_narrow(Sum).

% Combinations (2): {Sum}{~Clue} needs {Need}. With no repeat, that takes {Way...or}. So those cells {Verdict} {Digit...or}.
so_not(value(Cell, Other)) :- sum_spare(Sum, Other), sum_open(Sum, Cell), sum_verdict(Sum, Verdict), sum_need(Sum, Clue, Need).
see(Way) :- sum_way(Sum, Set), Way = set(Set).
see(digit(Digit)) :- sum_verdict(Sum, "can only be"), sum_way_digit(Sum, Digit).
see(digit(Digit)) :- sum_verdict(Sum, "cannot be"), sum_spare(Sum, Digit).
see(empty(Part)) :- sum_cell(Sum, Part).

sum_spot(Sum, Digit, Cell) :- sum_way_digit(Sum, Digit), sum_open(Sum, Cell), unsure(value(Cell, Digit)).
sum_missing(Sum, Digit) :- sum_way_digit(Sum, Digit), not sum_spot(Sum, Digit, _).
sum_missing_set(Sum, Set) :- sum_way(Sum, _), Set = #sum { 2**Digit : sum_missing(Sum, Digit) }.
sum_choice(Sum, Set) :- sum_way(Sum, Set), sum_missing_set(Sum, Missing), Set & Missing = 0.
sum_choice_digit(Sum, Digit) :- sum_choice(Sum, Set), digit(Digit), Set & 2**Digit != 0.
sum_holds(Sum, Digit) :- sum_choice_digit(Sum, Digit), Set & 2**Digit != 0 : sum_choice(Sum, Set).
sum_without(Sum, "repeat", ",") :- sum_missing_set(Sum, 0).
sum_without(Sum, Digit, " left for those cells,") :- sum_missing(Sum, Digit).

% Combinations left (3): {Sum}{~Clue} needs {Need}, and none of them can be {Missing...or}. That leaves {Way...or}.
% So they can only be {Digit...or}.
so_not(value(Cell, Other)) :- sum_spot(Sum, Other, Cell), not sum_choice_digit(Sum, Other), sum_need(Sum, Clue, Need).
see(Way) :- sum_choice(Sum, Set), Way = set(Set).
see(digit(Digit)) :- sum_choice_digit(Sum, Digit).
see(value(Part, Missing)) :- sum_open(Sum, Part), sum_missing(Sum, Missing).
see(empty(Part)) :- sum_cell(Sum, Part).

% Digit that a sum needs (3): {Sum}{~Clue} needs {Need}. With no {Lacking...or}{Tail} that takes {Way...or}. So it
% needs the {Digit}, which fits only in {Cell}.
so(value(Cell, Digit)) :- sum_holds(Sum, Digit), sum_spot(Sum, Digit, Cell), Other = Cell : sum_spot(Sum, Digit, Other);
    sum_need(Sum, Clue, Need), sum_without(Sum, _, Tail).
see(lacking) :- sum_without(Sum, Lacking, _).
see(Way) :- sum_choice(Sum, Set), Way = set(Set).
see(value(Part, Digit)) :- sum_open(Sum, Part).
see(value(Other, Missing)) :- sum_open(Sum, Other), sum_missing(Sum, Missing).
see(empty(Part)) :- sum_cell(Sum, Part).

sum_within(Sum, Unit) :- sum_choice(Sum, _), sum_open(Sum, Cell), unit_cell(Unit, Cell), Unit != Sum, not unit_repeats(Unit, _), not unit_is_clue(Unit),
    unit_cell(Unit, Other) : sum_open(Sum, Other).

% Digits that a sum takes (3): {Sum}{~Clue} needs {Need}. With no {Lacking...or}{Tail} that takes {Way...or}. So they
% hold the {Digit...} in any case, and the rest of {Unit} cannot.
so_not(value(Rest, Digit)) :- sum_holds(Sum, Digit), sum_within(Sum, Unit), unit_cell(Unit, Rest), not sum_cell(Sum, Rest),
    sum_need(Sum, Clue, Need), sum_without(Sum, _, Tail).
see(lacking) :- sum_without(Sum, Lacking, _).
see(Way) :- sum_choice(Sum, Set), Way = set(Set).
see(value(Other, Missing)) :- sum_open(Sum, Other), sum_missing(Sum, Missing).
see(empty(Part)) :- sum_cell(Sum, Part).

% Each set is dealt out to the open cells in turn.
sum_nth(Sum, Index, Cell) :- sum_choice(Sum, _), sum_open(Sum, Cell), Index = #count { Other : sum_open(Sum, Other), Other <= Cell }.
sum_bit(Sum, Index, 2**Digit) :- sum_nth(Sum, Index, Cell), unsure(value(Cell, Digit)).
sum_undealt(Sum, 1, Set) :- sum_choice(Sum, Set).
sum_undealt(Sum, Index+1, Set - Bit) :- sum_undealt(Sum, Index, Set), sum_bit(Sum, Index, Bit), Set & Bit != 0.
sum_dealt(Sum, Index, 0) :- sum_undealt(Sum, Index, 0).
sum_deal(Sum, Index, Set + Bit, Bit) :- sum_dealt(Sum, Index+1, Set), sum_bit(Sum, Index, Bit), Set & Bit = 0, sum_undealt(Sum, Index, Set + Bit).
sum_dealt(Sum, Index, Set) :- sum_deal(Sum, Index, Set, _).
sum_fit(Sum, Index, Bit) :- sum_deal(Sum, Index, _, Bit).
sum_misfit(Sum, Count, Cell, Digit) :- sum_nth(Sum, Index, Cell), unsure(value(Cell, Digit)), not sum_fit(Sum, Index, 2**Digit), sum_wants(Sum, _, Count).
% The fallen candidates that would help one of those.
sum_missed(Sum, Cell, Other, Missed) :- sum_misfit(Sum, _, Cell, Digit), sum_way(Sum, Set), Set & 2**Digit != 0,
    sum_way_digit(Sum, Missed), Missed != Digit, Set & 2**Missed != 0, sum_open(Sum, Other), Other != Cell, not unsure(value(Other, Missed)).

% Placing a combination (4): {Sum}{~Clue} needs {Need}. With {Digit...or} in {Cell}, the others would need {Way...or},
% which their candidates do not allow. So {so}.
so_not(value(Cell, Digit)) :- sum_misfit(Sum, 3..4, Cell, Digit), sum_need(Sum, Clue, Need), sum_way(Sum, Set), Set & 2**Digit != 0, Way = set(Set - 2**Digit).
see(value(Other, Missed)) :- sum_missed(Sum, Cell, Other, Missed).
see(empty(Part)) :- sum_cell(Sum, Part).

% Placing a long combination (5): {Sum}{~Clue} needs {Need}. With {Digit...or} in {Cell}, the others would need {Way...or},
% which their candidates do not allow. So {so}.
so_not(value(Cell, Digit)) :- sum_misfit(Sum, Count, Cell, Digit), Count > 4, sum_need(Sum, Clue, Need), sum_way(Sum, Set), Set & 2**Digit != 0,
    Way = set(Set - 2**Digit).
see(value(Other, Missed)) :- sum_missed(Sum, Cell, Other, Missed).
see(empty(Part)) :- sum_cell(Sum, Part).

sum_live(Sum, Set) :- sum_dealt(Sum, 1, Set).
sum_keeps(Sum, Digit) :- sum_live(Sum, _), sum_choice_digit(Sum, Digit), Set & 2**Digit != 0 : sum_live(Sum, Set).
% The fallen candidates that keep a set from being dealt.
sum_undealable(Sum, Set, Cell, Digit) :- sum_way(Sum, Set), not sum_live(Sum, Set), sum_way_digit(Sum, Digit), Set & 2**Digit != 0,
    sum_open(Sum, Cell), not unsure(value(Cell, Digit)).

% Digit that a sum keeps (4): {Sum}{~Clue} needs {Need}. Their candidates allow only {Way...or}. So {Cell...or} is {Digit},
% and {so}.
so_not(value(Rest, Digit)) :- sum_keeps(Sum, Digit), sum_spot(Sum, Digit, Some), digit_clash(Some, Rest, Digit), not sum_cell(Sum, Rest),
    digit_clash(Spot, Rest, Digit) : sum_spot(Sum, Digit, Spot); sum_need(Sum, Clue, Need).
see(Way) :- sum_live(Sum, Set), Way = set(Set).
see(value(Cell, Digit)) :- sum_spot(Sum, Digit, Cell).
see(value(Part, Digit)) :- sum_open(Sum, Part).
see(value(Other, Missed)) :- sum_undealable(Sum, _, Other, Missed).
see(empty(Part)) :- sum_cell(Sum, Part).

sum_blocked(Sum, Set, Blocker) :- sum_within(Sum, Unit), unit_cell(Unit, Blocker), digit_options(Blocker, 2..3), not sum_cell(Sum, Blocker),
    sum_live(Sum, Set), Set & 2**Digit != 0 : unsure(value(Blocker, Digit)).
sum_unblocked_digit(Sum, Digit) :- sum_blocked(Sum, _, _), sum_live(Sum, Set), not sum_blocked(Sum, Set, _), digit(Digit), Set & 2**Digit != 0.

% Combination that starves a cell (4): {Sum}{~Clue} needs {Need}. Their candidates allow {Way...or}, but {Bad...or} would
% leave nothing for {Blocker...or}. So {so}.
so_not(value(Cell, Digit)) :- sum_blocked(Sum, _, _), sum_spot(Sum, Digit, Cell), not sum_unblocked_digit(Sum, Digit), sum_need(Sum, Clue, Need).
see(Way) :- sum_live(Sum, Set), Way = set(Set).
see(Blocker) :- sum_blocked(Sum, Set, Blocker), Bad = set(Set).
see(value(Other, Missed)) :- sum_undealable(Sum, _, Other, Missed).
see(empty(Part)) :- sum_cell(Sum, Part).

sum_hosts(Sum, Unit, Digit) :- unit_confined(Unit, Digit, Sum), sum_live(Sum, Set), Set & 2**Digit = 0.
sum_hosting_digit(Sum, Digit, Other) :- sum_hosts(Sum, _, Digit), sum_live(Sum, Set), Set & 2**Digit != 0, digit(Other), Set & 2**Other != 0.

% Digit that a sum must take (4): The {Digit} of {Unit} can only lie in {Sum}{~Clue}. That needs {Need}, and with the {Digit}
% their candidates allow only {Way...or}. So {so}.
so_not(value(Cell, Other)) :- sum_hosts(Sum, Unit, Digit), sum_spot(Sum, Other, Cell), not sum_hosting_digit(Sum, Digit, Other), sum_need(Sum, Clue, Need).
see(Way) :- sum_live(Sum, Set), Set & 2**Digit != 0, Way = set(Set).
see(value(Rest, Digit)) :- unit_cell(Unit, Rest), not sum_open(Sum, Rest).
see(value(Other, Missed)) :- sum_undealable(Sum, Set, Other, Missed), Set & 2**Digit != 0.
see(empty(Part)) :- sum_cell(Sum, Part).
