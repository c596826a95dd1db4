% An entry in a table of corners. Its cells are those that meet there, in reading order.

#include "../at_corners.lp".
#include "marks.lp".

mark_site(Key, Corner) :- key(Key, node), at_corner(Corner, _).
cell_of(at(Key, Corner), Index, Cell) :- claim(Key, at(Key, Corner)), key(Key, node),
    at_corner(Corner, Cell), Index = { at_corner(Corner, Other) : Other <= Cell }.
