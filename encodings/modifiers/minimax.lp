%* genre
title: Minimax
aliases: [Maximin]
rules: Of the first three digits from its side, a minimax number outside the grid is the greatest plus the least. A maximin
  number is the greatest minus the least.
modifies: sudoku
needs: [a digit in every cell]
boards: {with: [one grid]}
symbols: {with: [numbers, no empty cell]}
keys:
  minimax:
    {place: sides, value: number, max: 2n, reach: 3, noun: minimax,
     about: the greatest plus the least of the first three digits}
  maximin: {place: sides, value: number, max: n, reach: 3, noun: maximin, about: the greatest minus the least of them}
generate: {max: 9, extra: [maximin]}
*%

#include "../lib/clue/extremes.lp".
#include "../lib/clue/outside.lp".

uses((minimax; maximin), (least_of; greatest_of)).

% A minimax is the greatest plus the least of the first three digits.
true_clue(Clue, Total) :- claim(minimax, Clue, Total), greatest_of(Clue, High), least_of(Clue, Total - High).

% A maximin is the greatest minus the least of the first three digits.
true_clue(Clue, Gap) :- claim(maximin, Clue, Gap), greatest_of(Clue, High), least_of(Clue, High - Gap).
