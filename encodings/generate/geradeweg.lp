%* genre
generate: {min: 5, max: 14, density: [0.1, 0.24]}
*%

#program generate.

%gpasp #include "measures.lp".

% The loop fills the grid. Left to chance, nearly all numbers would be 1 or 2.
:- area(Area), not Area*3/4 { occupied(Cell) }.
large_number(Cell) :- true_clue(cell(Cell), Length), Length > 2.
:- area(Area), not Area/4 { large_number(Cell) }.
