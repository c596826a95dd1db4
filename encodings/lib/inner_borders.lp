%* genre
keys:
  inner_borders:
    place: pair
    diagonal: false
    clue: false
    draw: border
    noun: border
    about: pairs of cells in one region with a thick border between them
    rule: The cells on both sides of a thick line inside a region meet as those of two regions do.
*%
% Borders that have one region on both sides. They are shape, as the regions are, and no new puzzle gets any.
% Out: inner_border(Region, Cell, Other), in reading order.

#include "grid.lp".

own(inner_borders, (rule; sites)).
inner_border(Region, Cell, Other) :- marked((Cell, Other), inner_borders), region(Cell, Region), region(Other, Region).
