% For a loop that may miss square cells. Most second solutions differ within a square of four, so none can.
% In: slack(Cell), one that the loop is free to visit or to miss; stiff(Cell), one where its course cannot change.

#program generate.

%gpasp #include "../lib/quads.lp".

#defined stiff/1.

taut_step(Cell, Other; Other, Cell) :- link(Cell, Other).
round_square(A, B, C, D; B, C, D, A; C, D, A, B; D, A, B, C) :- quad(A, B, C, D).
spare_cell(Cell) :- slack(Cell), not occupied(Cell).

% No turn can flip, no bulge can shrink, and no step can bulge.
:- round_square(A, B, C, D), taut_step(A, B), taut_step(B, C), slack(B), spare_cell(D), not stiff(A), not stiff(C).
:- round_square(A, B, C, D), taut_step(A, B), taut_step(B, C), taut_step(C, D), slack(B), slack(C), not stiff(A), not stiff(D).
:- round_square(A, B, C, D), taut_step(A, B), spare_cell(C), spare_cell(D), not stiff(A), not stiff(B).
