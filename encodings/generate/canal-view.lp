%* genre
generate: {max: 14, density: [0.14, 0.26]}
*%

#program generate.

%gpasp #include "measures.lp".

% The canal covers over half of the grid and passes every cell, so that numbers are seldom small.
:- plain_board, square_cells, area(Area), not 11*Area/20 { shaded(Cell) }.
:- cell(Cell), not shaded(Cell), not shaded(Other) : adjacent(Cell, Other).
