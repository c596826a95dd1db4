%* genre
generate: {min: 4, max: 10, always: [top, left], never: [grid]}
*%

#program layout.

setting(digits, Side-1) :- Side = #max { Rows : size(Rows, _); Columns : size(_, Columns) }.

#program generate.

%gpasp #include "measures.lp".

% Every line has digits in at least half of its cells, and no square of two by two is empty.
:- run_steps(Line, Steps), not (Steps+1)/2 { run_on(Line, Step) }.
:- window(2, Window), not run_filled(Cell) : in_window(2, Window, Cell).

% A run of one cell gives its digit away, so the harder bands have few.
#defined _aimed/1.
lone_share(6) :- _aimed(medium).
lone_share(8) :- _aimed(hard).
:- area(Area), Area > 36, lone_share(Share), #count { Line, Step : run_start(Line, Step), not run_on(Line, Step+1) } > Area/Share.
