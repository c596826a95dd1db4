%* genre
title: Anti-Knight
aliases: [No Knight Step, Knight's Move]
rules: Equal digits are never a chess knight's move apart.
modifies: sudoku
needs: [digits]
boards: any
symbols: any
generate: {max: 9}
*%

#include "../lib/knight.lp".

% Equal digits are never a knight's move apart.
:- knight(Cell, Other), Cell < Other, digit(Digit), value(Cell, Digit), value(Other, Digit).
