% Rules between the digits of two cells.
% In: pair_rule(Id, Value, Relation, Cell, Other), while source_on/2; pair_allows(Relation, Digit, Partner), for the two in that order;
%     pair_words(Relation, Words), the rule as a clause; pair_fills(Relation), if it leaves neither cell empty.

#include "../clue/sources.lp".
#include "amounts.lp".

pair_table(Relation, 1, Digit, Partner; Relation, -1, Partner, Digit) :- pair_allows(Relation, Digit, Partner), digit(Digit), digit(Partner).
pair_choices(Relation, Way, Partner, Count) :- pair_words(Relation, _), Way = (1; -1), digit(Partner),
    Count = #count { Digit : pair_table(Relation, Way, Digit, Partner) }.
pair_narrow(Relation, Way, Partner) :- pair_choices(Relation, Way, Partner, Count), 2 * Count { digit(Digit) }.
digits_meet(Cell, Other; Other, Cell) :- pair_rule(_, _, Relation, Cell, Other), pair_allows(Relation, Digit, Digit).

#program technique.

pair_on(Id, Relation, 1, Cell, Other; Id, Relation, -1, Other, Cell) :- pair_rule(Id, Value, Relation, Cell, Other), source_on(Id, Value), Cell != Other.
pair_known(Id, Relation, Way, Cell, Other, Partner) :- pair_on(Id, Relation, Way, Cell, Other), sure(value(Other, Partner)), unsure(value(Cell, _)).

% Only partner (1): {~Id}{Rule}. {Other} is {Partner}, so {so}.
so(value(Cell, Digit)) :- pair_known(Id, Relation, Way, Cell, Other, Partner), pair_choices(Relation, Way, Partner, 1), pair_fills(Relation),
    pair_table(Relation, Way, Digit, Partner), pair_words(Relation, Rule), sure(value(Other, Partner)).

% Partners of a digit (2): {~Id}{Rule}. {Other} is {Partner}, so {Cell} can only be {Left...or}.
so_not(value(Cell, Digit)) :- pair_known(Id, Relation, Way, Cell, Other, Partner), pair_narrow(Relation, Way, Partner), digit(Digit),
    not pair_table(Relation, Way, Digit, Partner), pair_words(Relation, Rule), pair_table(Relation, Way, _, Partner).
see(value(Other, Partner)) :- pair_known(Id, Relation, Way, Cell, Other, Partner), pair_words(Relation, Rule), pair_table(Relation, Way, Left, Partner).

% No partner of a digit (2): {~Id...}{Rule}. {Other} is {Partner}, so {so}.
so_not(value(Cell, Digit)) :- pair_known(Id, Relation, Way, Cell, Other, Partner), not pair_narrow(Relation, Way, Partner), digit(Digit),
    not pair_table(Relation, Way, Digit, Partner), pair_words(Relation, Rule), sure(value(Other, Partner)).

% No gap in a pair (2): {~Id}{Rule}, so {so}.
so_not(empty(Cell)) :- pair_on(Id, Relation, _, Cell, _), pair_fills(Relation), pair_words(Relation, Rule).

% Digits with no partner (2): {~Id}{Rule}. No digit goes with {Digit...or}, so {so}.
so_not(value(Cell, Digit)) :- pair_on(Id, Relation, Way, Cell, _), pair_fills(Relation), pair_choices(Relation, -Way, Digit, 0), pair_words(Relation, Rule).

pair_open(Id, Relation, Way, Cell, Other) :- pair_on(Id, Relation, Way, Cell, Other), unsure(value(Cell, _)), digit_due(Other).
pair_candidate(Id, Relation, Way, Cell, Digit, Other) :- pair_open(Id, Relation, Way, Cell, Other), unsure(value(Cell, Digit)).
pair_offer(Relation, Way, Cell, Digit, Other, Partner) :- pair_candidate(_, Relation, Way, Cell, Digit, Other), pair_table(Relation, Way, Digit, Partner).
pair_barred(Cell, Digit, Other, Digit) :- pair_offer(_, _, Cell, Digit, Other, Digit), digits_apart(Cell, Other).
pair_fit(Relation, Way, Cell, Digit, Other, Partner) :- pair_offer(Relation, Way, Cell, Digit, Other, Partner), unsure(value(Other, Partner)),
    not pair_barred(Cell, Digit, Other, Partner).
pair_needs(Id, Relation, Cell, Digit, Other, Partner) :- pair_candidate(Id, Relation, Way, Cell, Digit, Other),
    not pair_fit(Relation, Way, Cell, Digit, Other, _), pair_table(Relation, Way, Digit, Partner).
pair_needed(Other, Partner, Partner) :- pair_needs(_, _, _, _, Other, Partner), not unsure(value(Other, Partner)).
pair_needed(Other, Partner, words("a second", Partner)) :- pair_needs(_, _, _, _, Other, Partner), unsure(value(Other, Partner)).

% Partners ruled out (3): {~Id}{~Cell}{Rule}. {Other} cannot be {Words...or}, so {so}.
so_not(value(Cell, Digit)) :- pair_needs(Id, Relation, Cell, Digit, Other, Partner), pair_needed(Other, Partner, Words), pair_words(Relation, Rule),
    not unsure(empty(Other)).
see(value(Other, Partner)) :- pair_needs(Id, _, Cell, _, Other, Partner).

pair_avoids(Relation, Cell, Other, Symbol) :- pair_fit(Relation, 1, Cell, Digit, Other, Partner), digit(Symbol), Symbol != Digit, Symbol != Partner.
pair_uses(Id, Relation, Cell, Other, Symbol) :- pair_open(Id, Relation, 1, Cell, Other), digit_due(Cell), unsure(value(Cell, Symbol)),
    unsure(value(Other, Symbol)), not pair_avoids(Relation, Cell, Other, Symbol).

% Digit that a pair takes (4): {~Id}{Rule}. So {Cell} and {Other} can only be {Both...or}. One of them is {Symbol}, and {so}.
so_not(value(Rest, Symbol)) :- pair_uses(Id, Relation, Cell, Other, Symbol), digit_clash(Cell, Rest, Symbol), digit_clash(Other, Rest, Symbol),
    pair_words(Relation, Rule).
see(Cell; Other) :- pair_uses(Id, Relation, Cell, Other, Symbol), pair_fit(Relation, 1, Cell, Digit, Other, Partner), Both = words(Digit, "with", Partner).
