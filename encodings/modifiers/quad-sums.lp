%* genre
title: Quad Sums
rules: Around a black dot on a corner, one digit is the sum of the others.
modifies: sudoku
needs: [a digit in every cell]
boards: any
symbols: {with: [numbers, no empty cell]}
keys:
  quad_sums: {place: corner, draw: black-dot, noun: quad sum, about: corners where one digit is the sum of the others}
*%

#include "../lib/clue/corners.lp".
#include "../lib/clue/extremes.lp".
#include "../lib/clue/sums.lp".

% Around a black dot, one digit is the sum of the others.
uses(quad_sums, (greatest_of; sum_of)).
wrong(Dot) :- claim(quad_sums, Dot), greatest_of(Dot, Digit), not sum_of(Dot, 2*Digit).

%gpasp #include "../generate/quad-sums.lp".
