%* genre
title: Sum Cages
aliases: [Repeating Killer, Killer with Repeats]
rules: The digits in a dashed cage add up to the small number in its corner. They may repeat there.
modifies: sudoku
needs: [digits]
boards: any
keys:
  sum_cages: {place: area, value: number, draw: cage, noun: sum cage, about: "areas with their sums, such as r1c1 r1c2: 7"}
generate: {max: 9, always: [sum_cages]}
*%

#include "../lib/clue/cages.lp".
#include "../lib/clue/sums.lp".

% The digits of a cage add up to its number.
uses(sum_cages, adds_up).
true_clue(Cage, Total) :- claim(sum_cages, Cage, Total), adds_up(Cage, Total).
