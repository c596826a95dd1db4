#include "../lib/ordered_runs.lp".

% The cells on either side of a line, by its steps.
line_flank(Clue, Step, Side, (Row+Side, Column)) :- line_of(Clue, row(_)), run_step(Clue, Step, (Row, Column)), Side = (-1; 1).
line_flank(Clue, Step, Side, (Row, Column+Side)) :- line_of(Clue, column(_)), run_step(Clue, Step, (Row, Column)), Side = (-1; 1).

#program technique.

% A run may fit its clue, and yet fill a square with the next line, or have no way out to the other shaded cells.
flank_shaded(Clue, Step, Side) :- line_live(Clue, _), line_flank(Clue, Step, Side, Cell), sure(shaded(Cell)).
flank_free(Clue, Step) :- line_live(Clue, _), line_flank(Clue, Step, _, Cell), may(shaded(Cell)).
line_outsider(Clue, Cell) :- line_live(Clue, _), Cell = #min { Own : sure(shaded(Own)), not run_step(Clue, _, Own) }, Cell != #sup.
run_unfit(Clue, Step, Length) :- run_lies(Clue, _, Step, Length), flank_shaded(Clue, Own, Side), flank_shaded(Clue, Own+1, Side), Step <= Own < Step+Length-1.
run_unfit(Clue, Step, Length) :- run_lies(Clue, _, Step, Length), line_outsider(Clue, _), not flank_free(Clue, Own) : Own = Step..Step+Length-1.

% The runs are laid again without those.
fit_move(Clue, (State, Step), (Next, After), After-Step-1) :-
    run_unfit(Clue, _, _), run_tried(Clue, Next, After, State, Step), run_finishes(Clue, Next, After), not run_unfit(Clue, Step, After-Step-1).
fit_move(Clue, (State, Step), (State, Step+1), 0) :- run_unfit(Clue, _, _), run_skips(Clue, State, Step).
fit_ready(Clue, (0, 1)) :- run_unfit(Clue, _, _).
fit_ready(Clue, To) :- fit_ready(Clue, From), fit_move(Clue, From, To, _).
fit_finishes(Clue, (State, Steps+2)) :- line_live(Clue, Steps), run_last(Clue, State), fit_ready(Clue, (State, Steps+2)).
fit_finishes(Clue, From) :- fit_finishes(Clue, To), fit_move(Clue, From, To, _), fit_ready(Clue, From).
fit_lies(Clue, Step, Length) :- fit_finishes(Clue, To), fit_move(Clue, (State, Step), To, Length), fit_ready(Clue, (State, Step)).
fit_could_cover(Clue, Step..Step+Length-1) :- fit_lies(Clue, Step, Length).
fit_could_spare(Clue, Step+Length) :- fit_lies(Clue, Step, Length).

% Runs beside known cells (4): Lay the runs of {Clue} so that none fills a square of two by two with the next line, and none is walled in. Each time, {so}.{~Line}
so(shaded(Cell)) :- line_open(Clue, Step, Cell), run_unfit(Clue, _, _), not fit_could_spare(Clue, Step), line_of(Clue, Line).
so_not(shaded(Cell)) :- line_open(Clue, Step, Cell), run_unfit(Clue, _, _), not fit_could_cover(Clue, Step), line_of(Clue, Line).
see(Line).
see(shaded(Cell)) :- line_flank(Clue, _, _, Cell), cell(Cell), not unsure(shaded(Cell)).
see(shaded(Cell)) :- line_outsider(Clue, Cell).
