%* genre
generate: {min: 4, max: 14, density: [0.16, 0.32]}
*%

#program generate.

%gpasp #include "measures.lp".

% The loop often crosses itself.
:- size(Rows, Columns), not (Rows-2) * (Columns-2) / 4 { crossing(Cell) }.
