%* genre
title: Greater Than
aliases: [Inequality, Comparison]
rules: A sign between two cells opens towards the greater digit.
modifies: sudoku
needs: [digits]
boards: any
keys:
  greater: {place: pair, pointed: true, diagonal: false, draw: greater, noun: sign, about: "pairs, the greater cell first"}
generate: {max: 9}
*%

#include "../lib/clue/order.lp".
#include "../lib/clue/pairs.lp".

marks(greater_than, pointed, greater).
uses(greater, falls).

% A sign stands between two digits, and opens towards the greater.
wrong(Sign) :- claim(greater, Sign), not falls(Sign).
