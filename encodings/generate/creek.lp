%* genre
generate: {max: 14, keep: 0.35}
*%

#program generate.

%gpasp #include "measures.lp".

% The creek winds through the whole grid, between banks that cover nearly half of it.
:- area(Area), not 2*Area/5 { shaded(Cell) } Area/2.
:- window(3, Window), not 2 { shaded(Cell) : in_window(3, Window, Cell) } 7.
