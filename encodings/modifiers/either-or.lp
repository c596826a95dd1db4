%* genre
title: Either Or
rules: A digit in a circle between two cells stands in one of them.
modifies: sudoku
needs: [digits]
boards: any
keys:
  either_digits:
    {place: pair, value: number, min: 1, max: n, diagonal: false, draw: white-circle, noun: circled digit,
     about: "pairs with a digit of theirs, such as r1c1 r1c2: 4"}
generate: {max: 9}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/pairs.lp".

% A digit in a circle stands in one of its two cells.
uses(either_digits, has).
true_clue(Circle, Digit) :- claim(either_digits, Circle, Digit), has(Circle, Digit).
