#include "../lib/digit/units.lp".

rivals(Cell, Other, Digit) :- queen_digit(Digit), diagonal(Way), ahead(Cell, Way, _, Other).
