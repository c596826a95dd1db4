%* genre
title: Slovak Sums
rules: Black cells hold no digit. The number in one is the sum of the digits in the cells that share a side with it. Its
  dots, or a number after a colon, say how many those digits are.
size: {default: 6}
boards: {with: [square cells]}
keys:
  grid:
    place: grid
    about: "a sum and a count, such as 7:2, 7: or :2, a given digit, or x for a cell that stays empty"
    value: tuple
    parts: {sum: {value: number}, count: {value: number}}
    forms: ["{sum}:{count}", "{sum}:", ":{count}"]
    givens: true
    draw: tally
    signs: {x: {name: empty, draw: cross, noun: cross, clue: true}}
puzzlink:
  slovak: {data: [count digits, "tallies grid :=x"]}
*%
% In:  setting(digits, Greatest); clues cell(Cell) with a digit, `empty` or (Sum, Count), where a missing part is `none`.
% Out: value(Cell, Digit).

#include "../lib/gapped.lp".
#include "../lib/steps.lp".

#defined false_clue/2.

stepping(Way) :- straight(Way).
tallied_cell(Cell, Other) :- straight(Way), next(Cell, Way, Other).

% A black cell holds no digit.
black(Cell) :- holds(cell(Cell), (_, _)).
black(Cell) :- false_clue(cell(Cell), (_, _)).
:- black(Cell), cell_has_digit(Cell).

tallied_sum(Cell, none) :- asked(cell(Cell), (none, _)).
tallied_sum(Cell, Sum) :- asked(cell(Cell), (Sum, _)), Sum != none, Sum #sum { Digit, Other : tallied_cell(Cell, Other), value(Other, Digit) } Sum.
tallied_count(Cell, none) :- asked(cell(Cell), (_, none)).
tallied_count(Cell, Count) :- asked(cell(Cell), (_, Count)), Count != none, Count { cell_has_digit(Other) : tallied_cell(Cell, Other) } Count.
true_clue(cell(Cell), (Sum, Count)) :- asked(cell(Cell), (Sum, Count)), tallied_sum(Cell, Sum), tallied_count(Cell, Count), not cell_has_digit(Cell).

% A clue gives the sum of the digits beside it, and how many they are.
:- holds(cell(Cell), (Sum, Count)), not cell_has_digit(Cell), not true_clue(cell(Cell), (Sum, Count)).

% A new clue has both parts.
tally_value(Cell, Sum, Count) :- surveyed(cell(Cell)), setting(digits, Greatest), Count = 0..4, Sum = Count..Count * Greatest.
clue_domain(cell(Cell), (Sum, Count)) :- tally_value(Cell, Sum, Count), not given(cell(Cell), (_, none)), not given(cell(Cell), (none, _)).
clue_domain(cell(Cell), (Sum, none)) :- tally_value(Cell, Sum, _), given(cell(Cell), (_, none)).
clue_domain(cell(Cell), (none, Count)) :- tally_value(Cell, _, Count), given(cell(Cell), (none, _)).

%gpasp #include "../generate/slovak-sums.lp".
