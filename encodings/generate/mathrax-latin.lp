%* genre
generate: {max: 9, symmetric: false}
*%

#program generate.

%gpasp #include "measures.lp".

% Few corners of a random square take a circle, so there must be one for every four cells.
takes_circle(Corner) :- reads(at(mathrax, Corner), _).
:- area(Area), not Area/4 { takes_circle(Corner) }.
