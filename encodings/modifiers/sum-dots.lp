%* genre
title: Sum Dots
aliases: [Sum Nine]
rules: Two digits with a dot between them add up to the greatest digit, or to one of the sums that the puzzle names.
modifies: sudoku
needs: [digits]
boards: any
keys:
  sum_dots:
    {place: pair, diagonal: false, optional: true, draw: grey-dot, noun: sum dot,
     about: pairs that add up to one of the sums}
  dot_sums:
    {place: whole, value: list, min: 1, ordered: false,
     about: "those sums, such as 10/11; by default the greatest digit"}
all_given: true
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/pairs.lp".

dot_sum(Sum) :- setting(dot_sums, List), list_entry(List, _, Sum).
dot_sum(Top) :- top_digit(Top), not setting(dot_sums, _).

% Two digits with a dot between them add up to a dot's sum.
uses(sum_dots, fits).
fits(sum_dots, Digit, Sum - Digit) :- digit(Digit), dot_sum(Sum).
