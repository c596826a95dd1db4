%* genre
generate: {min: 5, max: 12, density: [0.099, 0.2]}
*%

#program generate.

%gpasp #include "measures.lp".

% The ends are placed together with paths that fill the grid and are taut, since slack would give a second solution.
pair_number(1..Area/12 + 3) :- area(Area), plain_board, Area < 100.
pair_number(1..Area/10) :- area(Area), plain_board, 100 <= Area < 180.
pair_number(1..Area/12 + 3) :- area(Area), plain_board, 180 <= Area.
pair_number(1..Area/7 + 2) :- area(Area), not plain_board.

% More pairs give a solver more to hold on to, and symmetric ends more ways to be joined.
#defined _aimed/1.  #defined _turned/2.
pair_number(1..Area/7) :- area(Area), 1 { _aimed((easy; medium; hard)); _turned((1, 1), _) }.
{ marked(Cell, Number) : pair_number(Number) } 1 :- cell(Cell).
:- pair_number(Number), not 2 { marked(Cell, Number) } 2.
:- taut_gap, plain_board.
:- not plain_board, cell(Cell), not occupied(Cell).
:- not plain_board, beside(Cell, Other), carries(Cell, Number), carries(Other, Number), not link(Cell, Other).

% No path is shorter than three steps.
:- link(Cell, Other), end(Cell), end(Other).
:- cell(Cell), 2 { joined(Cell, Other) : end(Other) }.
