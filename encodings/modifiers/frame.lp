%* genre
title: Frame
aliases: [Sum Frame, Outside Sums]
rules: A number outside a row or column is the sum of its digits in the nearest outlined area.
modifies: sudoku
needs: [digits, boxes]
boards: {with: [one grid]}
keys:
  frame: {place: sides, value: number, min: 1, noun: frame sum, about: the sum of the line's digits in its first box}
generate: {max: 9}
*%

#include "../lib/clue/outside.lp".
#include "../lib/digit/first_box.lp".
#include "../lib/digit/sums.lp".

summand(outside(frame, Sight), Cell) :- claim(frame, outside(frame, Sight)), in_first_box(Sight, _, Cell).
no_repeat(Clue) :- claim(frame, Clue), not repeated_digits.
sum_asked(Clue, Total) :- claim(frame, Clue, Total).

% A number outside a line is the sum of its digits in the nearest box.
true_clue(Clue, Total) :- claim(frame, Clue, Total), adds_up(Clue, Total).
clue_domain(Clue, Least..Most) :- claim(frame, Clue), surveyed(Clue), sum_range(Clue, Least, Most).
