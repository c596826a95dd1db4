%* genre
generate: {min: 5, max: 14, density: [0.12, 0.24]}
*%

#program generate.

%gpasp #include "measures.lp".

% Squares lie all over the grid, and many of them are larger than a cell.
:- cell(Cell), not shaded(Cell), not shaded(Other) : touching(Cell, Other).
:- area(Area), not Area/3 { shaded(Cell) }.
:- area(Area), Area/7 + 1 { rectangle_at(squares, Cell, 1) }.
:- rectangle_at(squares, _, Size), Size > 16.
