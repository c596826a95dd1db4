%* genre
title: Still Alive
aliases: [Number 5 Still Alive]
rules: No digit repeats in a dashed cage, and their sum ends in 5, or in the digit that the puzzle names.
modifies: sudoku
needs: [digits]
boards: any
keys:
  alive_cages: {place: area, shortest: 1, draw: cage, noun: cage, about: areas whose sums end alike}
  alive_digit: {place: whole, value: number, max: 9, default: 5, about: the last digit of each sum}
generate: {max: 9}
*%

#include "../lib/clue/cages.lp".
#include "../lib/clue/digits.lp".
#include "../lib/clue/sums.lp".

% No digit repeats in a cage, and their sum ends in the alive digit.
uses(alive_cages, (repeats; sum_of)).
wrong(Cage) :- claim(alive_cages, Cage), repeats(Cage).
wrong(Cage) :- claim(alive_cages, Cage), setting(alive_digit, Last), sum_range(Cage, _, Most),
    not sum_of(Cage, 10*Tens + Last) : Tens = 0..Most/10.
