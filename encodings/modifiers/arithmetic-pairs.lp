%* genre
title: Arithmetic Pairs
aliases: [Differences, Ratios, Math Pairs, Difference Dots, Ratio Dots]
rules: A number between two cells is the sum (+), the difference (−) or the product (×) of their digits. Two numbers with a
  colon are their ratio. Either digit may be the greater.
modifies: sudoku
needs: [digits]
boards: any
keys:
  pair_sums: {place: pair, value: number, noun: sum, about: "pairs with their sums, such as r1c1 r1c2: 6"}
  pair_differences: {place: pair, value: number, noun: difference, about: pairs with their differences}
  pair_products: {place: pair, value: number, noun: product, about: pairs with their products}
  pair_ratios:
    {place: pair, value: tuple, min: 1, max: 99, parts: {one: {value: number}, two: {value: number}}, forms: ["{one}:{two}"], noun: ratio,
     about: "pairs with their ratios, such as 2:3"}
draw: {labels: {pair_sums: "+", pair_differences: "−", pair_products: "×"}}
ground_once: false
generate: {max: 9}
*%

#include "../lib/clue/fits_values.lp".
#include "../lib/clue/pairs.lp".

uses((pair_sums; pair_differences; pair_products; pair_ratios), fits_value).

% A number with a + is the sum of its two digits.
fits(pair_sums, Digit + Other, Digit, Other) :- digit(Digit), digit(Other).

% A number with a − is the difference of its two digits.
fits(pair_differences, |Digit - Other|, Digit, Other) :- digit(Digit), digit(Other).

% A number with a × is the product of its two digits.
fits(pair_products, Digit * Other, Digit, Other) :- digit(Digit), digit(Other).

% A new ratio is in its lowest terms.
pair_ratio(One, Two) :- claim(pair_ratios, _, (One, Two)).
pair_ratio(One, Two) :- digit(One), digit(Two), 0 < One <= Two, One \ Factor + Two \ Factor > 0 : Factor = 2..One.

% Two numbers with a colon are the ratio of their two digits.
fits(pair_ratios, (One, Two), Digit, Other) :- pair_ratio(One, Two), digit(Digit), digit(Other), Digit * Two = Other * One.
