%* genre
generate: {max: 12, density: [0.1, 0.3]}
*%

#program generate.

%gpasp #include "measures.lp".

% The black cells are the only clues, so they are placed together with the areas. They are spread out, and hardly clump.
choosing_holes.
{ marked(Cell, hole) } :- cell(Cell).
:- area(Area), not Area/7 { marked(Cell, hole) } Area/4 + 1.
:- marked(Cell, hole), 2 { marked(Other, hole) : adjacent(Cell, Other) }.
:- window(4, Window), not marked(Cell, hole) : in_window(4, Window, Cell).

% Turned, a solution of symmetric black cells is a solution again, so the only one is symmetric too.
#defined _turned/2.
:- area_border(A, B), _turned(A, C), _turned(B, D), not area_border(D, C).
