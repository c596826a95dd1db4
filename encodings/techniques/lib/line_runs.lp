% Rows and columns whose clues list their runs, for a genre that demands them of side_runs.lp.
% Out: run_lies(Clue, State, Step, Length), for each place of a run in some way to lay them all. State tells which came before;
%      run_could_cover(Clue, Step) and run_could_spare(Clue, Step); line_open(Clue, Step, Cell); line_of(Clue, Line).

#include "shaded_counts.lp".

line_of(sight((Row, 1), (0, 1)), row(Row)) :- listed_side(sight((Row, 1), (0, 1))).
line_of(sight((1, Column), (1, 0)), column(Column)) :- listed_side(sight((1, Column), (1, 0))).
quota_cell(Line, Cell) :- line_of(_, Line), covers(Line, Cell).
line_total(Clue, Total) :- given(Clue, List), line_of(Clue, _), not list_entry(List, _, hidden), not list_entry(List, _, wildcard),
    Total = #sum { Length, Index : list_entry(List, Index, Length) }.

line_entry(Clue, Index, Length) :- given(Clue, List), line_of(Clue, _), list_entry(List, Index, Length), Length != hidden, Length != wildcard.
line_entry(Clue, Index, 1..Steps) :- given(Clue, List), line_of(Clue, _), list_entry(List, Index, hidden), run_steps(Clue, Steps).

% In order, a state is the number of runs so far. In any order it has a bit for each, and equal ones come in turn.
run_move(Clue, Index-1, Length, Index) :- line_entry(Clue, Index, Length), not any_order(Clue).
run_last(Clue, Count) :- given(Clue, List), line_of(Clue, _), list_length(List, Count), not any_order(Clue).
run_last(Clue, 2**Count - 1) :- given(Clue, List), line_of(Clue, _), list_length(List, Count), any_order(Clue), Count <= 10.
run_state(Clue, 0) :- run_last(Clue, _), any_order(Clue).
run_state(Clue, Next) :- run_move(Clue, _, _, Next), any_order(Clue).
run_move(Clue, State, Length, State + 2**(Index-1)) :- run_state(Clue, State), line_entry(Clue, Index, Length), State & 2**(Index-1) = 0,
    given(Clue, List), list_entry(List, Index, Entry), State & 2**(Other-1) != 0 : list_entry(List, Other, Entry), Other < Index.

#program technique.

quota(Line, Total) :- printed(Clue, _), line_of(Clue, Line), line_total(Clue, Total).
quota_clue(Line, Clue) :- printed(Clue, _), line_of(Clue, Line).

line_open(Clue, Step, Cell) :- printed(Clue, _), run_step(Clue, Step, Cell), unsure(shaded(Cell)).
line_live(Clue, Steps) :- line_open(Clue, _, _), run_steps(Clue, Steps), run_last(Clue, _).
line_free(Clue, Step) :- line_live(Clue, _), run_step(Clue, Step, Cell), may(shaded(Cell)).
line_gap(Clue, Step) :- line_live(Clue, _), run_step(Clue, Step, Cell), not sure(shaded(Cell)).
line_gap(Clue, Steps+1) :- line_live(Clue, Steps).
line_room(Clue, Step, 1) :- line_free(Clue, Step), not line_free(Clue, Step+1).
line_room(Clue, Step-1, Room+1) :- line_room(Clue, Step, Room), line_free(Clue, Step-1).

% Forwards to each step where the next run could start, and then back from the end.
run_ready(Clue, 0, 1) :- line_live(Clue, _).
run_ready(Clue, State, Step+1) :- run_ready(Clue, State, Step), line_gap(Clue, Step).
run_tried(Clue, Next, Step+Length+1, State, Step) :-
    run_ready(Clue, State, Step), line_room(Clue, Step, Room), run_move(Clue, State, Length, Next), Length <= Room, line_gap(Clue, Step+Length).
run_ready(Clue, Next, After) :- run_tried(Clue, Next, After, _, _).
run_finishes(Clue, State, Steps+2) :- line_live(Clue, Steps), run_last(Clue, State), run_ready(Clue, State, Steps+2).
run_skips(Clue, State, Step-1) :- run_finishes(Clue, State, Step), run_ready(Clue, State, Step-1), line_gap(Clue, Step-1).
run_lies(Clue, State, Step, After-Step-1) :- run_finishes(Clue, Next, After), run_tried(Clue, Next, After, State, Step).
run_finishes(Clue, State, Step) :- run_skips(Clue, State, Step).
run_finishes(Clue, State, Step) :- run_lies(Clue, State, Step, _).

run_could_cover(Clue, Step..Step+Length-1) :- run_lies(Clue, _, Step, Length).
run_could_spare(Clue, Step+Length) :- run_lies(Clue, _, Step, Length).
run_could_spare(Clue, Step) :- run_skips(Clue, _, Step).
