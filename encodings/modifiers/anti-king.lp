%* genre
title: Anti-King
aliases: [Untouch, No Touch, King's Move, Touchless]
rules: Equal digits never touch, not even at a corner.
modifies: sudoku
needs: [digits]
boards: any
symbols: any
generate: {min: 5}
*%

#include "../lib/touching.lp".

% Equal digits never touch, not even at a corner.
:- touching(Cell, Other), Cell < Other, digit(Digit), value(Cell, Digit), value(Other, Digit).
