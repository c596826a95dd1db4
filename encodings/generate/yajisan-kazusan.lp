%* genre
generate: {min: 5, max: 12}
*%

#program generate.

%gpasp #include "measures.lp".

% A fifth of the cells or more are shaded, and every square of three by three has one.
:- area(Area), not Area/5 { shaded(Cell) }.
:- window(3, Window), not shaded(Cell) : in_window(3, Window, Cell).

% Any clue fits a shaded cell, so each cell gets just one. It looks at two cells or more, and a shaded one is false.
unprinted_clue(cell(Cell)) :- cell(Cell).
may_aim(Cell, Direction) :- straight(Direction), cell(Cell), 2 { pointed_at(Cell, Direction, Other) }.
1 { aims(Cell, Direction) : may_aim(Cell, Direction) } 1 :- may_aim(Cell, _).
counts_right(Cell, (Count, Direction)) :-
    aims(Cell, Direction), asked(cell(Cell), (Count, Direction)), Count { shaded(Other) : pointed_at(Cell, Direction, Other) } Count.
reads(cell(Cell), Value) :- counts_right(Cell, Value), not shaded(Cell).
1 { reads(cell(Cell), (Count, Direction)) : asked(cell(Cell), (Count, Direction)) } 1 :- aims(Cell, Direction), shaded(Cell).
:- shaded(Cell), reads(cell(Cell), Value), counts_right(Cell, Value).
