#include "../lib/digit/arrows.lp".

#program technique.

next_spot(Clue, Cell, Way, Digit, Other) :- arrow_on(next_arrows, Clue, Cell, Way), may(value(Cell, Digit)), arrow_line(Cell, Way, _, Other), may(value(Other, Digit+1)).

% Only place for the next (1): {~Clue}{~Way}The arrow on the {Digit} in {Cell} points at a {Next}, which fits only in {Other}.
so(value(Other, Next)) :- sure(value(Cell, Digit)), next_spot(Clue, Cell, Way, Digit, Other), Next = Digit+1, Own = Other : next_spot(Clue, Cell, Way, Digit, Own).
see(value(Own, Next)) :- arrow_line(Cell, Way, _, Own), Own != Other.

% No next along an arrow (2): {~Clue}{~Way}The arrow in {Cell} points at a digit that is 1 more than its own. No cell that way can be {Next...or}, so {so}.
so_not(value(Cell, Digit)) :- arrow_on(next_arrows, Clue, Cell, Way), unsure(value(Cell, Digit)), not next_spot(Clue, Cell, Way, Digit, _), Next = Digit+1.
see(value(Own, Digit+1)) :- unsure(value(Cell, Digit)), not next_spot(Clue, Cell, Way, Digit, _), arrow_line(Cell, Way, _, Own).

% Next along an arrow (4): {~Clue}{~Way}The arrow on the {Digit} in {Cell} points at a {Next} in {Spot...or}. Wherever that is, {so}.
so_not(value(Rest, Next)) :- sure(value(Cell, Digit)), next_spot(Clue, Cell, Way, Digit, Some), Next = Digit+1, digit_clash(Some, Rest, Next),
    digit_clash(Own, Rest, Next) : next_spot(Clue, Cell, Way, Digit, Own).
see(spot) :- next_spot(Clue, Cell, Way, Digit, Spot).
see(value(Own, Next)) :- arrow_line(Cell, Way, _, Own).
