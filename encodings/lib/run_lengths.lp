% Lists of the lengths of the runs of shaded cells.
% In:  shaded(Cell); run_step/3, ring/1 and any_order/1 as in runs.lp.
% Out: true_clue(Id, List), and the lists that the grid reads; longest_run(Id), the plain clue with the greatest number.

#include "firm_runs.lp".
#include "runs.lp".

run_filled(Cell) :- shaded(Cell).
list_place(Id, Steps) :- run_steps(Id, Steps).

% Only the lengths that are of interest are measured.
length_wanted(Id, 1..Steps) :- list_wanted(Id), run_steps(Id, Steps).
length_wanted(Id, Length) :- any_order(Id), list_clue(Id, _), run_steps(Id, Steps), Length = 1..Steps, entry(Id, _, Length).

listed(Id, Start, Length) :- length_wanted(Id, Length), not ring(Id), run_start(Id, Start),
    not run_on(Id, Start+Length), run_on(Id, Step) : Step = Start+1..Start+Length-1.
listed(Id, Start, Length) :- length_wanted(Id, Length), ring(Id), run_steps(Id, Steps), run_start(Id, Start),
    not run_on(Id, (Start+Length-1) \ Steps + 1), run_on(Id, Step \ Steps + 1) : Step = Start..Start+Length-2.
listed(Id, 1, Steps) :- length_wanted(Id, Steps), ring(Id), run_steps(Id, Steps), run_on(Id, Step) : Step = 1..Steps.

% In order, a run has a length if it begins and ends that far apart. Said of every step, this propagates best.
length_asked(Id, Index, Length) :- entry(Id, Index, Length), run_index(Id, Index), run_steps(Id, Steps), Length <= Steps.
length_differs(Id, Index, Length) :- length_asked(Id, Index, Length),
    run_begun(Id, Index, Step), run_steps(Id, Steps), Step + Length <= Steps + 1, not run_ended(Id, Index, Step+Length).
length_differs(Id, Index, Length) :-
    length_asked(Id, Index, Length), run_ended(Id, Index, Step), not run_begun(Id, Index, Step-Length).
nth_listed(Id, Index, Length) :-
    length_asked(Id, Index, Length), run_steps(Id, Steps), run_ended(Id, Index, Steps+1), not length_differs(Id, Index, Length).

% A plain list in any order, with nothing hidden, says exactly which lengths there are.
all_lengths(Id, List) :-
    any_order(Id), run_steps(Id, _), list_clue(Id, List), not modified_clue(Id), not list_entry(List, _, hidden).
in_listed_run(Id, (Start + (0..Length-1) - 1) \ Steps + 1) :-
    all_lengths(Id, _), entry_times(Id, Length, _), listed(Id, Start, Length), run_steps(Id, Steps).

% Redundant: each shaded cell belongs to a run of one of the clue's lengths.
:- all_lengths(Id, List), holds(Id, List), run_on(Id, Step), not in_listed_run(Id, Step).

% Redundant: the shaded cells are as many as the clue's numbers add up to.
:- all_lengths(Id, List), holds(Id, List), Total = #sum { Length, Index : entry(Id, Index, Length) },
   not Total { run_on(Id, Step) } Total.

% Redundant: no length is there more often than the clue has it.
:- all_lengths(Id, List), holds(Id, List), entry_times(Id, Length, Times), Times+1 { listed(Id, Start, Length) }.

% Where it holds, this clue is a good place to anchor a connected set.
longest_run(Id) :- (_, Id) = #max { (Length, At) : entry(At, _, Length), not modified_clue(At), Length != hidden }.
