rivals(Cell, Other) :- at_corner(Corner, Cell), at_corner(Corner, Other), Cell != Other.
