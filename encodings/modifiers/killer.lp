%* genre
title: Killer
aliases: [Killer Cages, Sumdoku, Samunamupure]
rules: The digits in a dashed cage are all different, and add up to the small number in its corner, if it has one.
modifies: sudoku
needs: [digits]
boards: any
keys:
  cages: {place: area, value: number, draw: cage, noun: cage, about: "areas with their sums, or ? for none"}
*%

#include "../lib/clue/cages.lp".
#include "../lib/clue/sums.lp".

% No digit repeats in a cage.
no_repeat(Cage) :- claim(cages, Cage).

% The digits of a cage add up to its number.
uses(cages, adds_up).
true_clue(Cage, Total) :- claim(cages, Cage, Total), adds_up(Cage, Total).

%gpasp #include "../generate/killer.lp".
