%* genre
generate: {max: 12, density: [0.18, 0.36]}
*%

#program generate.

%gpasp #include "measures.lp".

% The Ls have five or six cells on average, and few are the smallest.
:- area(Area), Area/5 + 2 { bend(Cell) }.
long_armed(Cell) :- bend(Cell), goes_on(Cell, Way), next(Cell, Way, Other), goes_on(Other, Way).
:- area(Area), Area/16 + 2 { bend(Cell) : not long_armed(Cell) }.
