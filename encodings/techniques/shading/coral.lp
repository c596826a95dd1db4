#include "../lib/line_runs.lp".

#program technique.

% Runs in any order (2): Lay the runs of {Clue} in any order that the known cells allow. Each time, {so}.{~Line}
so(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_spare(Clue, Step), line_of(Clue, Line).
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), line_live(Clue, _), not run_could_cover(Clue, Step), line_of(Clue, Line).
see(Line).
