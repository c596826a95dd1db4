%* genre
generate: {min: 5, max: 12}
*%

#program generate.

%gpasp #include "measures.lp".

% The black cells are the only clues, so they are placed together with the rectangles. They are few, and hardly clump.
{ marked(Cell, wall) } :- cell(Cell).
:- area(Area), not Area/9 { marked(Cell, wall) } Area/6 + 1.
:- marked(Cell, wall), 2 { marked(Other, wall) : adjacent(Cell, Other) }.

% Rectangles often cross.
:- size(Rows, Columns), not (Rows-2) * (Columns-2) / 5 { crossing(Cell) }.

% No two rectangles of width 1 could be joined, and none could be cut in two.
:- turn(Cell), leaves(Cell, Across), next(Cell, Across, Other), turn(Other), square_to(Across, Way), not leaves(Cell, Way),
   next(Cell, Way, Near), next(Other, Way, Far), turn(Near), turn(Far), leaves(Near, Across).
narrow(Cell, Way, Across) :- opposite_side(Cell, Way, Across, 1), not opposite_side(Cell, Way, Across, 2), leaves(Cell, Way), not crossing(Cell).
:- narrow(Cell, Way, Across), next(Cell, Way, Next), narrow(Next, Way, Across).

% Redundant: turned, a solution of symmetric walls is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- link(A, B), _turned(A, C), _turned(B, D), not link(D, C).
