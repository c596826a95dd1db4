%* genre
title: Greater Than Killer
aliases: [Compared Killer, Inequality Killer, GT Killer]
rules: The digits in a dashed cage are all different, and add up to the small number in its corner, if it has one. A sign
  between two cages opens towards the greater sum, or says that their sums are equal.
modifies: sudoku
needs: [digits]
boards: any
keys:
  compared_cages: {place: area, value: number, draw: cage, noun: cage, about: "areas with their sums, or ? for none"}
  greater_cages:
    {place: pair, between: compared_cages, pointed: true, diagonal: false, draw: greater, noun: sign,
     about: "pairs of cells in two cages, that of the greater sum first"}
  equal_cages:
    {place: pair, between: compared_cages, diagonal: false, draw: text, noun: equals sign,
     about: pairs of cells in two cages of one sum}
draw: {labels: {equal_cages: "="}}
*%

#include "../lib/clue/bounds.lp".
#include "../lib/clue/cages.lp".
#include "../lib/clue/pairs.lp".
#include "../lib/clue/sums.lp".

uses(compared_cages, (adds_up; sum_at_least)).
compared_by(Sign, Index, Cage) :- claim((greater_cages; equal_cages), Sign), cell_of(Sign, Index, Cell), claim(compared_cages, Cage), in_clue(Cage, Cell).

% No digit repeats in a cage.
no_repeat(Cage) :- claim(compared_cages, Cage).

% The digits of a cage add up to its number.
true_clue(Cage, Total) :- claim(compared_cages, Cage, Total), adds_up(Cage, Total).

% A sign opens towards the cage with the greater sum.
wrong(Sign) :- claim(greater_cages, Sign), compared_by(Sign, 1, High), compared_by(Sign, 2, Low),
    sum_at_least(Low, Total), not sum_at_least(High, Total+1).

% Two cages with an equals sign between them have the same sum.
wrong(Sign) :- claim(equal_cages, Sign), compared_by(Sign, Index, Cage), compared_by(Sign, 3-Index, Other),
    sum_at_least(Cage, Total), not sum_at_least(Other, Total).

%gpasp #include "../generate/greater-than-killer.lp".
