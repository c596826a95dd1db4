%* genre
title: Diagonal Consecutive
aliases: [Diagonally Consecutive]
rules: Two digits that share only a corner, and have a bar between them, differ by 1.
modifies: sudoku
needs: [digits]
boards: {with: [square cells]}
keys:
  diagonal_bars:
    {place: pair, diagonal: only, optional: true, draw: line, noun: diagonal bar,
     about: pairs that share only a corner and differ by 1}
all_given: true
*%

#include "../lib/clue/fits.lp".
#include "../lib/clue/slants.lp".

% Two digits with a diagonal bar between them differ by 1.
uses(diagonal_bars, fits).
fits(diagonal_bars, Digit, Digit+1) :- digit(Digit).
