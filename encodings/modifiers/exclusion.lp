%* genre
title: Exclusion
rules: The digits in a circle stand in none of the cells around it.
modifies: sudoku
needs: [digits]
boards: any
keys:
  exclusions:
    {place: corner, value: list, each: true, min: 1, max: n, ordered: false, draw: white-circle, noun: exclusion,
     about: "corners with digits that are not around them, such as r1c1: 2/5"}
generate: {max: 9}
*%

#include "../lib/clue/corners.lp".
#include "../lib/clue/digits.lp".
#include "../lib/clue/each.lp".
#include "../lib/clue/wrong_values.lp".

% The digits in a circle stand in none of the cells around it.
uses(exclusions, (has; wrong_value)).
wrong(Circle, Digit) :- claim(exclusions, Circle, Digit), has(Circle, Digit).
