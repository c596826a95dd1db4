%* genre
generate: {max: 10, density: [0.15, 0.36]}
*%

#program generate.

%gpasp #include "measures.lp".

% Pencils are of mixed lengths, and few are the shortest.
longest_pencil(5).
:- area(Area), Area/20 + 2 { pencil(Tip, Way, 1) }.
:- area(Area), not Area/30 { pencil(Tip, Way, Length) : Length > 3 }.

% A body shows its length once at most.
1 { number_spot(Tip, Step) : Step = 1..Length } 1 :- pencil(Tip, _, Length).
has_spot(Cell) :- number_spot(Tip, Step), pencil_reaches(Tip, Way, Step), behind(Tip, Way, Step, Cell).
unprinted_clue(cell(Cell)) :- shaded(Cell), not has_spot(Cell).

% A line that could take another way through its own cells is never unique.
:- runs_to(First, Second), runs_to(Second, Third), runs_to(Third, Last), adjacent(First, Last), not runs_to(Last, _).

% A symmetric puzzle prints only clues that have another opposite, so it needs many of those.
#defined _turned/2.
may_show(Cell) :- reads(cell(Cell), _), _turned(Cell, _).
:- _turned(_, _), area(Area), not Area*3/10 { may_show(Cell) : _turned(Cell, Other), may_show(Other) }.
