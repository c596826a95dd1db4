#include "../lib/digit/arrows.lp".

#program technique.

% Distance on an arrow (1): {~Clue}The {Steps} on the arrow in {Cell} says how far away the {Top} stands, so {so}.
so(value(Other, Top)) :- arrow_on(search_arrows, Clue, Cell, Way), sure(value(Cell, Steps)), arrow_line(Cell, Way, Steps, Other), top_digit(Top).

% Places along an arrow (2): {~Clue}{~Way}The digit in {Cell} says how far along its arrow the {Top} stands. That way, only {Spot...or} can be {Top}, so {so}.
so_not(value(Cell, Steps)) :- arrow_on(search_arrows, Clue, Cell, Way), top_digit(Top), digit(Steps), not may(value(Other, Top)) : arrow_line(Cell, Way, Steps, Other).
see(value(Other, Top)) :- arrow_line(Cell, Way, _, Other), not may(value(Other, Top)).
see(spot) :- arrow_line(Cell, Way, _, Spot), may(value(Spot, Top)).

search_spot(Clue, Cell, Way, Other) :- arrow_on(search_arrows, Clue, Cell, Way), may(value(Cell, Steps)), arrow_line(Cell, Way, Steps, Other).

% Digit that an arrow needs (3): {~Clue}{~Way}By the candidates of {Cell}, its arrow finds the {Top} in {Spot...or}. Wherever that is, {so}.
so_not(value(Rest, Top)) :- search_spot(Clue, Cell, Way, Some), top_digit(Top), digit_clash(Some, Rest, Top), digit_clash(Own, Rest, Top) : search_spot(Clue, Cell, Way, Own).
see(Cell) :- search_spot(Clue, Cell, Way, Spot).
