%* genre
generate: {min: 5, max: 12, always: [top, left]}
*%

#program generate.

%gpasp #include "measures.lp".

% The stream branches all over the grid, and no line is full or empty.
:- area(Area), not Area*11/20 { shaded(Cell) }.
:- window(3, Window), not shaded(Cell) : in_window(3, Window, Cell).
:- run_steps(Line, Steps), not 1 { run_on(Line, Step) } Steps-1.
set_anchor(stream, Cell) :- in_window(3, (1,1), Cell).

% Some runs are printed as a ?, and some as a *. Where a draft is reworked, only atoms of the finished grid are kept
% elsewhere, so these choices pose as such.
{ veiled(Line, Step, (hidden; wildcard)) } 1 :- run_start(Line, Step).
owner(Cell, (Line, Sign)) :- veiled(Line, Step, Sign), run_step(Line, Step, Cell).
owner(Cell, Line) :- run_start(Line, Step), not veiled(Line, Step, _), run_step(Line, Step, Cell).
unprinted_entry(Line, Step) :- veiled(Line, Step, _).
reads(Line, entry(Step, Sign)) :- veiled(Line, Step, Sign).

% A line has one * at most, and never alone.
:- run_steps(Line, _), 2 { veiled(Line, Step, wildcard) }.
:- veiled(Line, _, wildcard), not 2 { run_start(Line, Step) }.

% An easy puzzle hides less.
#defined _aimed/1.
veils(wildcard, Lines/3, Lines/2; hidden, Lines/2, Lines*2/3) :- size(Rows, Columns), Lines = Rows+Columns, not _aimed(easy).
veils(wildcard, Lines/5, Lines/4; hidden, Lines/3, Lines/2) :- size(Rows, Columns), Lines = Rows+Columns, _aimed(easy).
:- veils(Sign, Least, Most), not Least { veiled(Line, Step, Sign) } Most.
