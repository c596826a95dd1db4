%* genre
generate: {min: 4, max: 20, always: [top, left]}
*%

#program generate.

%gpasp #include "measures.lp".

% The picture is made of patches: a cell is like at least a third of those around it, and no line is empty.
around(Cell, Count) :- cell(Cell), Count = #count { Other : touching(Cell, Other) }.
:- around(Cell, Count), shaded(Cell), not (Count+2)/3 { shaded(Other) : touching(Cell, Other) }.
:- around(Cell, Count), not shaded(Cell), not (Count+2)/3 { not shaded(Other) : touching(Cell, Other) }.
:- listed_side(Line), not run_start(Line, _).

% It covers about half of the grid, in few runs. More is easier, and less leaves more room.
#defined _aimed/1.
thin_picture :- _aimed((hard; extreme)).
:- area(Area), not thin_picture, not _aimed(easy), not 2*Area/5 { shaded(Cell) } Area/2.
:- area(Area), _aimed(easy), not Area/2 { shaded(Cell) } 3*Area/5.
:- area(Area), thin_picture, not Area/3 { shaded(Cell) } 2*Area/5.
:- run_steps(Line, Steps), Steps/4 + 2 { run_start(Line, Step) }.
