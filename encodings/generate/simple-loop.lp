%* genre
generate: {min: 5, max: 14, density: [0.069, 0.22]}
*%
#include "rungs.lp".
#include "tips.lp".

#program generate.

%gpasp #include "measures.lp".

% The black cells are the only clues, so they are placed together with the loop. They are few, and hardly clump.
{ marked(Cell, wall) } :- cell(Cell).
:- area(Area), square_plane, not Area/8 { marked(Cell, wall) } Area/5.
:- area(Area), wraps(_), not Area/5 { marked(Cell, wall) } Area/3.
:- area(Area), side_count(3), not Area/10 { marked(Cell, wall) } Area/3.
:- area(Area), side_count(6), not Area/4 { marked(Cell, wall) } Area*2/5.
:- marked(Cell, wall), side_count(Sides), (Sides+1)/2 { marked(Other, wall) : adjacent(Cell, Other) }.

% An open stretch leaves the loop a choice, and so does a bulge that could be handed over.
:- handover(_, _, _, _, _, _).
:- window(4, Window), not marked(Cell, wall) : in_window(4, Window, Cell).

% Turned, a solution of symmetric walls is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- link(A, B), _turned(A, C), _turned(B, D), not link(D, C).
