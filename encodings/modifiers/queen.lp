%* genre
title: Queen
aliases: [Anti-Queen, Queen's Move]
rules: The greatest digit is a chess queen, so it never stands twice on one diagonal, of any length. The puzzle may name
  other digits as queens. Two different ones may share a diagonal.
modifies: sudoku
needs: [digits]
boards: {with: [square cells, one grid]}
keys:
  queens:
    {place: whole, value: list, min: 1, max: n, ordered: false,
     about: "the digits that are queens, such as 1/6; by default the greatest"}
*%

#include "../lib/ahead.lp".
#include "../lib/digit/range.lp".

queen_digit(Digit) :- setting(queens, List), list_entry(List, _, Digit).
queen_digit(Top) :- top_digit(Top), not setting(queens, _).

% A queen's digit never stands twice on one diagonal.
:- queen_digit(Digit), value(Cell, Digit), diagonal(Way), ahead(Cell, Way, _, Other), Cell < Other, value(Other, Digit).
