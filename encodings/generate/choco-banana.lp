%* genre
generate: {max: 10, density: [0.2, 0.4]}
*%

#program generate.

%gpasp #include "measures.lp".

largest_new_size(8).

% Every block is small enough for a number, few are single cells, and some shaded ones are large.
:- cell(Cell), not true_clue(cell(Cell), _).
:- area(Area), Area/16 + 2 { rectangle_at(chocolate, Cell, 1) }.
:- area(Area), not Area/4 { rectangle_at(chocolate, Cell, 3..8) }.
