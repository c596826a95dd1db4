#include "../lib/digit/units.lp".

% A digit of a clue in this cell puts its partner so many steps on, or back.
distance_from(Clue, Cell, Digit, Partner, Index + Way * Steps) :- claim(distances, Clue), given(Clue, (First, Second, Steps)), not modified_clue(Clue),
    (Digit, Partner, Way) = (First, Second, 1; Second, First, -1), cell_of(Clue, Index, Cell).
distance_to(Clue, Cell, Digit, Partner, Other) :- distance_from(Clue, Cell, Digit, Partner, Index), cell_of(Clue, Index, Other).

#program technique.

% Distance to a digit (1): {Cell} is {Digit}, and {Clue} says how far from it the {Partner} stands. So {so}.
so(value(Other, Partner)) :- printed(Clue, _), sure(value(Cell, Digit)), distance_to(Clue, Cell, Digit, Partner, Other).

% No room for a distance (2): By {Clue}, a {Digit} in {Cell...or} would put the {Partner} beyond the line. So {so}.
so_not(value(Cell, Digit)) :- printed(Clue, _), distance_from(Clue, Cell, Digit, Partner, _), not distance_to(Clue, Cell, Digit, Partner, _).

% Partner at a distance (2): By {Clue}, a {Digit} in {Cell...or} would put the {Partner} in {Other...or}, where it cannot be. So {so}.
so_not(value(Cell, Digit)) :- printed(Clue, _), distance_to(Clue, Cell, Digit, Partner, Other), not may(value(Other, Partner)).
