#include "../lib/clue/sources.lp".
#include "../lib/digit/balances.lp".
#include "../lib/digit/zones.lp".

sum_key(compared_cages).
zone_cage(Cage, Total) :- sum_clue(Cage, Total, _, _), Cage = area(compared_cages, _).

balance(equal(Sign), Id, Value, words("the cages of", Cell, "and", Other, "have the same sum")) :-
    claim(equal_cages, Sign), clue_source(Sign, Id, Value), cell_of(Sign, 1, Cell), cell_of(Sign, 2, Other).
balance_part(equal(Sign), Index, Cell, 3 - 2*Index) :- claim(equal_cages, Sign), compared_by(Sign, Index, Cage), in_area(Cage, Cell).

% With Side 1 the cage has the greater sum, and with -1 the less.
cage_order(Id, Value, 3 - 2*Index, Cage, Other) :- claim(greater_cages, Sign), clue_source(Sign, Id, Value), compared_by(Sign, Index, Cage), compared_by(Sign, 3-Index, Other).
cage_side(1, "greater", "at least", "at most"; -1, "less", "at most", "at least").
cage_first(Cage, First) :- cage_order(_, _, _, Cage, _), First = #min { Cell : in_area(Cage, Cell) }.

#program technique.

% The least that some cells can add up to, with Side 1, and the most, with -1. Those that are open take different digits.
cage_rest(Cage, none) :- no_empty_cell, cage_first(Cage, _).
cage_rest(Cage, Cell) :- no_empty_cell, cage_first(Cage, _), in_area(Cage, Cell), unsure(value(Cell, _)).
cage_open(Cage, But, Cell) :- cage_rest(Cage, But), in_area(Cage, Cell), Cell != But, not sure(value(Cell, _)).
cage_offer(Cage, But, Digit) :- cage_open(Cage, But, Cell), unsure(value(Cell, Digit)).
cage_takes(Cage, But, Side, Digit) :- cage_offer(Cage, But, Digit), cage_side(Side, _, _, _),
    #sum { 1, Cell : cage_open(Cage, But, Cell); -1, Own : cage_offer(Cage, But, Own), Side * Own < Side * Digit } > 0.
cage_bound(Cage, But, Side, Total) :- cage_rest(Cage, But), cage_side(Side, _, _, _),
    Total = #sum { Digit, open : cage_takes(Cage, But, Side, Digit); Digit, Cell : in_area(Cage, Cell), sure(value(Cell, Digit)) }.
cage_known(Cage, Side, Total) :- cage_first(Cage, _), printed(Cage, Total), cage_side(Side, _, _, _).
cage_known(Cage, Side, Total) :- cage_bound(Cage, none, Side, Total), not printed(Cage, _).

% Greater and less cages (3): {~Id}{~Other}{~Cage}The cage of {First} has {Limit} {Total}, and that of {Cell} has a {Words} sum. Its other cells give {Opposite} {Rest},
% so {Cell} is {Limit} {Bound}.
so_not(value(Cell, Digit)) :- cage_order(Id, Value, Side, Cage, Other), source_on(Id, Value), cage_known(Other, Side, Total), cage_first(Other, First),
    cage_bound(Cage, Cell, -Side, Rest), Cell != none, Bound = Total + Side - Rest, digit(Digit), Side * Digit < Side * Bound, cage_side(Side, Words, Limit, Opposite).
see(Own) :- in_area((Cage; Other), Own), Own != Cell.
