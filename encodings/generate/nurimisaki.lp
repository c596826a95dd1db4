%* genre
generate: {min: 5, max: 12, keep: 0.5}
*%

#program generate.

%gpasp #include "measures.lp".

% The circles are the dead ends of the solution, so they are chosen together with it.
{ marked(Cell, hidden) } :- cell(Cell).
:- area(Area), not Area/9 { marked(Cell, hidden) } Area/6 + 1.

% Fewer than half of them show a 2.
:- #sum { 2, Id : true_clue(Id, 2); -1, Cell : marked(Cell, hidden) } > 0.
