#include "../lib/line_runs.lp".

% A * takes any run and stays, or gives way to the next entry.
wild_entry(Clue, Index) :- given(Clue, List), line_of(Clue, _), list_entry(List, Index, wildcard).
run_move(Clue, Index-1, 1..Steps, Index-1) :- wild_entry(Clue, Index), run_steps(Clue, Steps).
run_move(Clue, Index-1, Length, Next) :- wild_entry(Clue, Index), run_move(Clue, Index, Length, Next).
run_last(Clue, Index-1) :- wild_entry(Clue, Index), run_last(Clue, Index).

#program technique.

% Laying the runs (2): Lay the runs of {Clue} in every way that the known cells allow. Each time, {so}.{~Line}
so(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_spare(Clue, Step), line_of(Clue, Line), not wild_entry(Clue, _).
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_cover(Clue, Step), line_of(Clue, Line), not wild_entry(Clue, _).
see(Line).

% Laying runs round a star (3): Lay the runs of {Clue} in every way that the known cells allow, with any runs or none for a *. Each time, {so}.{~Line}
so(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_spare(Clue, Step), line_of(Clue, Line), wild_entry(Clue, _).
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_cover(Clue, Step), line_of(Clue, Line), wild_entry(Clue, _).
see(Line).
