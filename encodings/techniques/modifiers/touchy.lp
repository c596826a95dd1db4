#include "../lib/digit/units.lp".

touchy_partner(Digit, Next) :- digit(Digit), digit(Next), |Next - Digit| = 1.

#program technique.

touchy_support(Cell, Digit, Other, Next) :- may(value(Cell, Digit)), adjacent(Cell, Other), touchy_partner(Digit, Next), may(value(Other, Next)).

% Only consecutive neighbour (3): The {Digit} in {Cell} needs {Next...or} beside it, which only {Other} can be. So {so}.
so_not(value(Other, Own)) :- sure(value(Cell, Digit)), touchy_support(Cell, Digit, Other, _), Near = Other : touchy_support(Cell, Digit, Near, _);
    digit(Own), not touchy_partner(Digit, Own).
see(value(Near, Next)) :- adjacent(Cell, Near), Near != Other, touchy_partner(Digit, Next).

% No consecutive neighbour (3): With {Digit} in {Cell}, a cell beside it would have to be {Next...or}, and none can. So {so}.
so_not(value(Cell, Digit)) :- unsure(value(Cell, Digit)), not touchy_support(Cell, Digit, _, _).
see(value(Near, Next)) :- adjacent(Cell, Near), touchy_partner(Digit, Next).
