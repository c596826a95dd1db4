%* genre
title: Next to Nine
aliases: [Next to 9, Next to Six, Next to 6]
rules: The digits outside a row or column are all those that stand beside its greatest digit, in any order. So a lone one
  puts the greatest at an end.
modifies: sudoku
needs: [a Latin square]
boards: {with: [one grid]}
symbols: {with: [numbers, no repeated digit, no empty cell]}
keys:
  next_to_nine:
    {place: sides, value: list, min: 1, max: n, longest: 2, repeats: false, ordered: false, noun: neighbour clue,
     about: "the digits beside the greatest, such as 2/3"}
generate: {max: 9}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/outside.lp".
#include "../lib/lists.lp".

uses(next_to_nine, digit_of).
list_place(Clue, Top) :- claim(next_to_nine, Clue), top_digit(Top).
any_order(Clue) :- claim(next_to_nine, Clue).
zero_is_entry(Clue) :- claim(next_to_nine, Clue), digit(0).
listed_count(Clue, Count) :- claim(next_to_nine, Clue), Count = 1..2, Count { listed(Clue, Place, Digit) } Count.

% The digits outside a line are all those beside its greatest digit.
listed(Clue, Digit+1, Digit) :- claim(next_to_nine, Clue), top_digit(Top), digit_of(Clue, Index, Top), digit_of(Clue, (Index-1; Index+1), Digit).

% Redundant: a digit stands beside the greatest just if it is written outside the line.
:- claim(next_to_nine, Clue), holds(Clue, _), top_digit(Top), digit_of(Clue, Index, Top), digit_of(Clue, (Index-1; Index+1), Digit), not entry(Clue, _, Digit).
:- claim(next_to_nine, Clue), holds(Clue, _), top_digit(Top), entry(Clue, _, Listed), (Digit, Other) = (Listed, Top; Top, Listed),
   digit_of(Clue, Index, Digit), not digit_of(Clue, Index-1, Other), not digit_of(Clue, Index+1, Other).

#program read.

own(next_to_nine, sites).
key_looks(next_to_nine, ((0, 1); (1, 0)), Size) :- size(Size, _).
