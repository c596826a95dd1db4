%* genre
title: First Seen
aliases: [First Seen Odd Even]
rules: An odd number outside a row or column is its first odd digit from that side, and an even number its first even digit.
modifies: sudoku
needs: [digits]
boards: {with: [one grid]}
keys:
  first_seen: {place: sides, value: number, min: 1, max: n, noun: first digit, about: the first digit of its own parity}
generate: {max: 9}
*%

#include "../lib/clue/digits.lp".
#include "../lib/clue/outside.lp".
#include "../lib/clue/wrong_values.lp".

% An odd number outside a line is its first odd digit, and an even number its first even one.
uses(first_seen, (digit_of; has; wrong_value)).
wrong(Clue, First) :- claim(first_seen, Clue, First), not has(Clue, First).
wrong(Clue, First) :- claim(first_seen, Clue, First), digit_of(Clue, Index, Digit), digit(Digit), Digit \ 2 = First \ 2,
    not digit_of(Clue, Before, First) : Before = 1..Index.
