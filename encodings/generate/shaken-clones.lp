%* genre
generate: {min: 6}
*%
#include "houses.lp".

#program layout.

% Each pair is two connected areas of one size.
shaken_pair(1..Count) :- side(Side), area(Area), Count = 1 + Area / (3*Side) - Side/10.
shaken_area((Pair, 1..2)) :- shaken_pair(Pair).
1 { shaken_size(Pair, Side/3 .. Side/3 + 1) } 1 :- shaken_pair(Pair), side(Side).
1 { shaken_seed(Area, Cell) : cell(Cell) } 1 :- shaken_area(Area).
shaken_in(Area, Cell) :- shaken_seed(Area, Cell).
{ shaken_in(Area, Other) } :- shaken_in(Area, Cell), adjacent(Cell, Other).
:- shaken_area((Pair, String)), shaken_size(Pair, Size), not Size { shaken_in((Pair, String), Cell) } Size.

in_figure(figure(shaken_clones, Pair), String, Cell, Cell) :- shaken_in((Pair, String), Cell).

% No two areas share a cell or a side.
:- shaken_in(Area, Cell), shaken_in(Another, Cell), Area < Another.
:- shaken_in(Area, Cell), adjacent(Cell, Other), shaken_in(Another, Other), Area < Another.

% A digit that is in both could not stand twice in one house.
shaken_house(Area, House) :- shaken_in(Area, Cell), house(Cell, House).
:- shaken_house((Pair, 1), House), shaken_house((Pair, 2), House).
