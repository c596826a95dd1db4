%* genre
title: Diagonal Non-Consecutive
aliases: [Diagonally Non-Consecutive]
rules: Digits in cells that share only a corner never differ by 1.
modifies: sudoku
needs: [digits]
boards: {with: [square cells]}
generate: {max: 9}
*%

#include "../lib/neighbours.lp".

% Digits in cells that share only a corner never differ by 1.
:- across(_, Cell, Other), value(Cell, Digit), digit(Digit), value(Other, (Digit-1; Digit+1)).
