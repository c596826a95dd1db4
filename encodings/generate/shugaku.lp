%* genre
generate: {min: 5, max: 12, keep: 0.7}
*%

#program generate.

%gpasp #include "measures.lp".

% Few patterns of pillars have a solution, so they are chosen together with one. They are spread out.
{ marked(Cell, pillar) } :- cell(Cell).
:- area(Area), not Area/6 { marked(Cell, pillar) } Area/4.
:- beside(Cell, Other), marked(Cell, pillar), marked(Other, pillar).

% Only a number can tell at which end a level futon has its pillow.
by_pillar(Cell) :- adjacent(Cell, Other), marked(Other, pillar).
:- link((Row, Column), (Row, Next)), not by_pillar((Row, Column)), not by_pillar((Row, Next)).

% Large numbers give a start, and few are 0.
:- area(Area), not Area/20 { true_clue(Id, 3..4) }.
:- area(Area), Area/40 + 2 { true_clue(Id, 0) }.
