#include "../lib/digit/arrows.lp".

#program technique.

% Digit on an arrow (1): {~Clue}The arrow in {Cell} never points at its own {Digit}, so {so}.
so_not(value(Other, Digit)) :- arrow_on(eliminate_arrows, Clue, Cell, Way), sure(value(Cell, Digit)), digit(Digit), arrow_line(Cell, Way, _, Other).

% Digits before an arrow (1): {~Clue}The arrow in {Cell} points at {Other...}, and never at its own digit. So {so}.
so_not(value(Cell, Digit)) :- arrow_on(eliminate_arrows, Clue, Cell, Way), arrow_line(Cell, Way, _, Other), sure(value(Other, Digit)), digit(Digit).
