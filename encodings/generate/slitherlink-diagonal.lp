%* genre
generate: {max: 8, density: [0.6, 0.95]}
*%

#program generate.

%gpasp #include "measures.lp".

% The loop cuts between a quarter and a half of the cells.
:- area(Area), not Area/4 { slashed(Cell) } Area/2.

% Zeros and threes are where a solver starts, and the easier the puzzle, the more it has.
#defined _aimed/1.
start_share(3) :- _aimed((easy; medium)).
start_share(4) :- _aimed((any; hard)).
:- area(Area), start_share(Share), not Area/Share { true_clue(Id, (0; 3)) }.
:- area(Area), start_share(Share), not Area/(5*Share) { true_clue(Id, 0) }.
