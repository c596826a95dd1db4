% Only a condition that is a clue by itself is sure to hold.

#include "../lib/digit/adding.lp".
#include "../lib/digit/balances.lp".
#include "../lib/digit/pairs.lp".
#include "../lib/digit/units.lp".

stands_alone(Condition) :- condition(Condition, _), given(Condition, drawn).
covers(Condition, Cell) :- stands_alone(Condition), in_string(Condition, _, _, Cell).

pair_rule(Condition, drawn, (Condition, Relation), Cell, Other) :- stands_alone(Condition), tie(Condition, Cell, Other, Relation).
tied_by(Condition, Relation) :- stands_alone(Condition), tie(Condition, _, _, Relation).
pair_allows((Condition, Relation), A, B) :- tied_by(Condition, Relation), tie_allows(Relation, A, B).
pair_fills((Condition, Relation)) :- tied_by(Condition, Relation).
pair_words((Condition, Relation), rule_of(Condition)) :- tied_by(Condition, Relation).

unit_is_clue(Condition) :- stands_alone(Condition), all_differ(Condition).
unit_cell(Condition, Cell) :- stands_alone(Condition), all_differ(Condition), among_cells(Condition, Cell).

plain_sum(Condition, Total) :- stands_alone(Condition), condition(Condition, (sum; cage), Total), string_length(Condition, 1, Length),
    Length { among_cells(Condition, Cell) }.
sum_cell(Condition, Cell) :- plain_sum(Condition, _), among_cells(Condition, Cell).
sum_clue(Condition, Total, Condition, drawn) :- plain_sum(Condition, Total).

balanced(Condition, Condition) :- stands_alone(Condition), equation(Condition, 0), not plain_sum(Condition, _).
balanced(side(Condition, Sum), Condition) :- stands_alone(Condition), equation(side(Condition, Sum), 0).
balance(level(Equation), Condition, drawn, rule_of(Condition)) :- balanced(Equation, Condition).
balance_part(level(Equation), Rank, Cell, Factor) :- balanced(Equation, _), term(Equation, Rank, Cell, Factor).

machine_words(Condition, rule_of(Condition)) :- stands_alone(Condition), read_by(Condition, _).

#program technique.

% Listed digits (1): {~Condition}{Rule}, so {so}.
so_not(value(Cell, Digit)) :- printed(Condition, drawn), condition(Condition, one_of), among_cells(Condition, Cell), digit(Digit),
    not condition_number(Condition, _, Digit), Rule = rule_of(Condition).
