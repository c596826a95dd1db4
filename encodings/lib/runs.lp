% Runs of filled cells along a line or round a ring, for a clue that lists something about each.
% In:  run_filled(Cell); run_step(Id, Step, Cell), with Step from 1, where a cell beyond the grid is never filled;
%      ring(Id), if the last step is followed by the first; any_order(Id), which a ring needs.
% Out: run_steps(Id, Steps); run_on(Id, Step) for a filled step; run_start(Id, Step); listed_count/2 for lists.lp;
%      for a list in order, run_begun(Id, Index, Step) and run_ended(Id, Index, Step), which stay true further on.

#include "lists.lp".

#defined ring/1.  #defined run_slack/2.

run_steps(Id, Step) :- run_step(Id, Step, _), not run_step(Id, Step+1, _).
run_on(Id, Step) :- run_step(Id, Step, Cell), run_filled(Cell).

% A ring that is all filled has one run, which is said to start at the first step.
run_start(Id, Step) :- run_on(Id, Step), not run_on(Id, Step-1), Step > 1.
run_start(Id, 1) :- run_on(Id, 1), not ring(Id).
run_start(Id, 1) :- run_on(Id, 1), ring(Id), run_steps(Id, Steps), not run_on(Id, Steps).
run_start(Id, 1) :- ring(Id), run_steps(Id, Steps), run_on(Id, Step) : Step = 1..Steps.

listed_count(Id, Count) :- any_order(Id), run_steps(Id, _), entries(Id, Count), Count { run_start(Id, Step) } Count.

% In order, runs are followed up to the one that would be too many. A run ends at the step after its last cell.
run_index(Id, 1..Count+1) :- run_steps(Id, _), not any_order(Id), not run_slack(Id, _), list_clue(Id, List), list_length(List, Count),
    not list_entry(List, _, wildcard).
run_ended(Id, 0, 0..Steps+1) :- run_index(Id, 1), run_steps(Id, Steps).
run_begun(Id, Index, Step) :- run_index(Id, Index), run_ended(Id, Index-1, Step-1), run_on(Id, Step).
run_begun(Id, Index, Step+1) :- run_begun(Id, Index, Step), run_steps(Id, Steps), Step <= Steps.
run_ended(Id, Index, Step+1) :-
    run_begun(Id, Index, Step), run_index(Id, Index+1), run_steps(Id, Steps), Step <= Steps, not run_on(Id, Step+1).
run_ended(Id, Index, Step+1) :- run_ended(Id, Index, Step), run_steps(Id, Steps), Step <= Steps.

listed_count(Id, Count) :-
    entries(Id, Count), run_steps(Id, Steps), run_ended(Id, Count, Steps+1), not run_begun(Id, Count+1, Steps+1).

% Redundant: a run begins after the one before has ended, and ends after it has begun.
:- run_begun(Id, Index, Step), not run_ended(Id, Index-1, Step-1).
:- run_ended(Id, Index, Step), Index > 0, not run_begun(Id, Index, Step-1).

% Redundant: a run has no gap in it, and nothing is filled between two runs.
:- run_begun(Id, Index, Step), run_index(Id, Index+1), not run_ended(Id, Index, Step), not run_on(Id, Step).
:- run_ended(Id, Index, Step), run_on(Id, Step), not run_begun(Id, Index+1, Step).
