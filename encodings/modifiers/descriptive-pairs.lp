%* genre
title: Descriptive Pairs
rules: Two numbers X and Y outside a row or column say that its Xth cell from that side holds Y, or its Yth cell holds X, or
  both.
modifies: sudoku
needs: [digits]
boards: {with: [one grid]}
keys:
  descriptive_pairs:
    {place: sides, value: tuple, min: 1, max: n, parts: {x: {value: number}, y: {value: number}}, forms: ["{x}/{y}"], noun: descriptive pair,
     about: "a place and its digit, in either order, such as 2/5"}
generate: {max: 9}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/outside.lp".

% Of two numbers outside a line, one is a place in it and the other is the digit there.
uses(descriptive_pairs, digit_of).
true_clue(Clue, (X, Y)) :- claim(descriptive_pairs, Clue, (X, Y)), 1 { digit_of(Clue, X, Y); digit_of(Clue, Y, X) }.

clue_domain(Clue, (Digit, Index; Index, Digit)) :- claim(descriptive_pairs, Clue), surveyed(Clue), cell_of(Clue, Index, _), digit(Digit).
