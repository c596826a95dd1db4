%* genre
generate: {min: 5, max: 14}
*%

#program generate.

%gpasp #include "measures.lp".

% The loop fills the grid, and has some long straight pieces.
:- area(Area), not Area*3/4 { occupied(Cell) }.
long_arm(Cell) :- arm(Cell, _, 3).
:- area(Area), not Area/4 { long_arm(Cell) }.

% Redundant: turned, a solution of symmetric dots is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- link(A, B), _turned(A, C), _turned(B, D), not link(D, C).
