%* genre
title: Distances
aliases: [Distance]
rules: A clue such as 5-2:3 outside a row or column says that its 5 is nearer to that side than its 2, which stands 3 steps
  further on.
modifies: sudoku
needs: [a Latin square]
boards: {with: [one grid]}
symbols: {with: [numbers, no repeated digit, no empty cell]}
keys:
  distances:
    place: sides
    about: "two digits and the steps from the first to the second, such as 5-2:3"
    noun: distance
    value: tuple
    min: 1
    max: n
    parts: {first: {value: number}, second: {value: number}, steps: {value: number}}
    forms: ["{first}-{second}:{steps}"]
ground_once: false
generate: {max: 9}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/outside.lp".

% Of the two digits that a clue names, the second stands so many steps after the first.
uses(distances, digit_of).
true_clue(Clue, (First, Second, Steps)) :-
    claim(distances, Clue, (First, Second, Steps)), Steps > 0, digit_of(Clue, Index, First), digit_of(Clue, Index + Steps, Second).

clue_domain(Clue, (First, Second, Index-1)) :-
    claim(distances, Clue), surveyed(Clue), digit(First), digit(Second), First != Second, cell_of(Clue, Index, _), Index > 1.

% Redundant: either digit of a clue says where the other stands.
:- claim(distances, Clue), holds(Clue, (First, Second, Steps)), digit_of(Clue, Index, First), not digit_of(Clue, Index + Steps, Second).
:- claim(distances, Clue), holds(Clue, (First, Second, Steps)), digit_of(Clue, Index, Second), not digit_of(Clue, Index - Steps, First).

#program read.

own(distances, sites).
key_looks(distances, ((0, 1); (1, 0)), Size) :- size(Size, _).
