% Cells whose digits add up to as much as those of some others, as an arrow's do to its circle.
% In: balance(Balance, Clue, Value, Words), an equation of total 0 while the clue is printed, with its rule as a clause;
%     balance_part(Balance, Place, Cell, Weight), where a cell may have several places; balance_also(Balance, Clue), if it needs another.

#include "equations.lp".

equation_term(Balance, Cell, Sum) :- balance_part(Balance, _, Cell, _), Sum = #sum { Weight, Place : balance_part(Balance, Place, Cell, Weight) }, Sum != 0.
covers(Balance, Cell) :- balance(Balance, _, _, _), equation_term(Balance, Cell, _).
balance_ground(Balance, empty(Part)) :- balance(Balance, _, _, _), equation_term(Balance, Part, _).
balance_ground(Balance, Also) :- balance_also(Balance, Also).

#program technique.

balance_on(Balance, Clue, Rule) :- balance(Balance, Clue, Value, Rule), printed(Clue, Value), printed(Also, _) : balance_also(Balance, Also).
equation_on(Balance, 0) :- balance_on(Balance, _, _).
balance_open(Balance, Cell, Weight) :- balance_on(Balance, _, _), equation_term(Balance, Cell, Weight), not digit_amount(Cell, _).
balance_last(Balance, Cell, -Filled / Weight) :- balance_open(Balance, Cell, Weight), digit_due(Cell), Other = Cell : balance_open(Balance, Other, _);
    Filled = #sum { Own * Amount, Other : equation_term(Balance, Other, Own), digit_amount(Other, Amount) }.

% Last cell of a balance (1): {~Balance}{~Clue}{Rule}. Only {Cell} is open, so {so}.
so(value(Cell, Digit)) :- balance_last(Balance, Cell, Digit), balance_on(Balance, Clue, Rule).
see(Ground) :- balance_ground(Balance, Ground).

balance_limit(Balance, Cell, Side, Opposite, Side * Weight / |Weight|) :- equation_beyond(Balance, Cell, Side, _), balance_on(Balance, _, _),
    equation_open(Balance, Cell, Weight), bound_words(Side * Weight / |Weight|, _, Opposite).
balance_bound(Balance, Cell, Side, Limit, Way * Edge) :- balance_limit(Balance, Cell, Side, Limit, Way),
    Edge = #min { Way * Digit - 1 : equation_beyond(Balance, Cell, Side, Digit) }.
balance_extreme(Balance, Cell, Side, Other, words(Other, "is", Limit, Side * Least / Weight)) :- balance_limit(Balance, Cell, Side, _, _),
    equation_least(Balance, Other, Side, Least), Other != Cell, equation_open(Balance, Other, Weight), bound_words(Side * Weight / |Weight|, Limit, _).

% Least and most of a balance (2): {~Balance}{~Clue}{~Side}{Rule}. {Words...}, so {Cell} is {Limit} {Bound}.
so_not(value(Cell, Digit)) :- equation_beyond(Balance, Cell, Side, Digit), balance_bound(Balance, Cell, Side, Limit, Bound), balance_on(Balance, Clue, Rule).
see(empty(Other)) :- balance_extreme(Balance, Cell, Side, Other, Words).
see(empty(Other)) :- equation_term(Balance, Other, _), digit_amount(Other, Amount), Words = words(Other, "counts", Amount).
see(value(Other, Digit)) :- equation_below(Balance, Other, Side, Digit), Other != Cell.
see(Ground) :- balance_ground(Balance, Ground).

balance_misfit(Balance, Cell, Digit) :- misfit_of_two(Balance, Cell, Digit).
balance_misfit(Balance, Cell, Digit) :- misfit_of_three(Balance, Cell, Digit).

% Few cells of a balance (3): {~Balance}{~Clue}{Rule}. With {Digit...or} in {Cell}, no digits that are left for {Other...} would do. So {so}.
so_not(value(Cell, Digit)) :- balance_misfit(Balance, Cell, Digit), balance_on(Balance, Clue, Rule).
see(empty(Other)) :- equation_open(Balance, Other, _), Other != Cell.
see(value(Open, Missed)) :- equation_missed(Balance, Open, Missed), Open != Cell.
see(Ground) :- balance_ground(Balance, Ground).

% Four cells of a balance (4): {~Balance}{~Clue}{Rule}. With {Digit...or} in {Cell}, no digits that are left for {Other...} would do. So {so}.
so_not(value(Cell, Digit)) :- misfit_of_four(Balance, Cell, Digit), balance_on(Balance, Clue, Rule).
see(empty(Other)) :- equation_open(Balance, Other, _), Other != Cell.
see(value(Open, Missed)) :- equation_missed(Balance, Open, Missed), Open != Cell.
see(Ground) :- balance_ground(Balance, Ground).
