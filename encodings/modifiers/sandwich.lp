%* genre
title: Sandwich
aliases: [Between 1 and 9, Sandwich Sums]
rules: A number outside a row or column is the sum of the digits that lie between its 1 and its greatest digit.
modifies: sudoku
needs: [a Latin square]
boards: {with: [one grid]}
symbols: {with: [numbers, no repeated digit]}
keys:
  sandwich: {place: sides, value: number, noun: sandwich sum, about: the sum between the line's least and greatest digits}
generate: {max: 9}
*%

#include "../lib/clue/between.lp".
#include "../lib/clue/outside.lp".

% A number outside a line is the sum of the digits between its least and its greatest.
crust(Clue, (Least; Top)) :- claim(sandwich, Clue), least_digit(Least), top_digit(Top).
true_clue(Clue, Total) :- claim(sandwich, Clue, Total), Total #sum { Digit : filling_has(Clue, Digit) } Total.
clue_domain(Clue, (0; Least+1..All - Least - Top)) :-
    claim(sandwich, Clue), surveyed(Clue), least_digit(Least), top_digit(Top), All = #sum { Digit : digit(Digit) }.

% Redundant: the least and the greatest digit have as many cells between them as can make the sum.
sandwich_fits(Total, Cells) :- latin_digits, claim(sandwich, _, Total), top_digit(Top), Cells = 0..Top-2,
    Cells * (Cells+3) / 2 <= Total <= Cells * (2*Top - Cells - 1) / 2.
:- latin_digits, claim(sandwich, Clue), holds(Clue, Total), top_digit(Top), Top > 1, Crust = (1; Top), cell_of(Clue, Step, Cell),
   value(Cell, Crust), not value(Other, Top+1-Crust) : cell_of(Clue, Far, Other), sandwich_fits(Total, |Far - Step| - 1).

#program read.

own(sandwich, sites).
key_looks(sandwich, ((0, 1); (1, 0)), Size) :- size(Size, _).
