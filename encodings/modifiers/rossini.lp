%* genre
title: Rossini
rules: An arrow outside the grid says that the first three digits from that side rise in its direction.
modifies: sudoku
needs: [digits]
boards: {with: [one grid]}
keys:
  rossini:
    {place: sides, value: choice, choices: [rise, fall], reach: 3, all_given: true, draw: arrow, noun: arrow,
     about: "whether the first three digits rise or fall, read from that side"}
all_given: true
ground_once: false
generate: {max: 9}
*%

#include "../lib/clue/absent.lp".
#include "../lib/clue/order.lp".

uses(rossini, (rises; falls)).
rossini_trend(Clue, "rise") :- rises(Clue).
rossini_trend(Clue, "fall") :- falls(Clue).

% The first three digits of a line rise in the direction of its arrow, and neither way if it has none.
true_clue(Clue, Trend) :- claim(rossini, Clue, Trend), cell_of(Clue, 3, _), rossini_trend(Clue, Trend).
