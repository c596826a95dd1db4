% Lists of runs in order with a wildcard, which stands for any number of runs, also none.
% In:  as run_lengths.lp, which judges the lists that have none.
% Out: true_clue(Id, List).

#include "run_lengths.lp".

pattern_steps(Id, Steps) :- list_clue(Id, List), list_entry(List, _, wildcard), run_steps(Id, Steps).
pattern_entry(Id, Index, Entry) :- pattern_steps(Id, _), entry(Id, Index, Entry).

% The step is unshaded, and the first so many entries account for all before it.
pattern_fits(Id, 0, 0) :- pattern_steps(Id, _).
pattern_fits(Id, Index, Step+1) :- pattern_fits(Id, Index, Step), pattern_steps(Id, Steps), Step <= Steps, not run_on(Id, Step+1).

pattern_length(Id, Index, Length) :- pattern_entry(Id, Index, Length), pattern_steps(Id, Steps), Length <= Steps.
pattern_fits(Id, Index, Step+Length+1) :- pattern_fits(Id, Index-1, Step), pattern_length(Id, Index, Length),
    not run_on(Id, Step+Length+1), run_on(Id, Own) : Own = Step+1..Step+Length.

pattern_in_run(Id, Index, Step+1) :- pattern_fits(Id, Index-1, Step), pattern_entry(Id, Index, hidden), run_on(Id, Step+1).
pattern_in_run(Id, Index, Step+1) :- pattern_in_run(Id, Index, Step), run_on(Id, Step+1).
pattern_fits(Id, Index, Step+1) :- pattern_in_run(Id, Index, Step), not run_on(Id, Step+1).

pattern_skips(Id, Index, Step) :- pattern_fits(Id, Index-1, Step), pattern_entry(Id, Index, wildcard).
pattern_skips(Id, Index, Step+1) :- pattern_skips(Id, Index, Step), pattern_steps(Id, Steps), Step <= Steps.
pattern_fits(Id, Index, Step) :- pattern_skips(Id, Index, Step), not run_on(Id, Step).

true_clue(Id, List) :- list_clue(Id, List), pattern_steps(Id, Steps), entries(Id, Count), pattern_fits(Id, Count, Steps+1).
