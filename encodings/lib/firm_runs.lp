% Only for speed. Where a list of lengths in order is firm, each run has few places: it lies as early as the runs before
% it allow, or up to the line's slack later.
% In:  as runs.lp.
% Out: run_slack(Id, Slack), for the lists that this file judges; what lists.lp needs of those.

#include "runs.lp".

run_slack(Id, Steps + 1 - Needed) :- firm(Id, List), list_length(List, _), run_steps(Id, Steps), not any_order(Id),
    not list_entry(List, _, hidden), not list_entry(List, _, wildcard), Needed = #sum { Length + 1, Index : entry(Id, Index, Length) }.
earliest_run(Id, 1, 1, Length) :- run_slack(Id, _), entry(Id, 1, Length).
earliest_run(Id, Index+1, Start + Length + 1, Next) :- earliest_run(Id, Index, Start, Length), entry(Id, Index+1, Next).

% The run begins no more than so many steps late.
run_within(Id, 0, 0..Slack) :- run_slack(Id, Slack).
run_within(Id, Index, Delay) :- earliest_run(Id, Index, Start, _), run_within(Id, Index-1, Delay), run_on(Id, Start + Delay).
run_within(Id, Index, Delay+1) :- run_within(Id, Index, Delay), run_slack(Id, Slack), Delay < Slack.
run_covers(Id, Start + Delay) :- earliest_run(Id, Index, Start, Length), run_within(Id, Index, Delay), not run_within(Id, Index, Delay - Length).
run_covers(Id, Start + Slack + Step) :- earliest_run(Id, Index, Start, Length), run_slack(Id, Slack), Slack >= 0, Step = 1..Length-1,
    not run_within(Id, Index, Slack + Step - Length).

listed_count(Id, Count) :- run_slack(Id, _), entries(Id, Count).
nth_listed(Id, Index, Length) :- earliest_run(Id, Index, _, Length), run_slack(Id, Slack), run_within(Id, Index, Slack).
list_differs(Id) :- run_covers(Id, Step), not run_on(Id, Step).
list_differs(Id) :- run_slack(Id, _), run_on(Id, Step), not run_covers(Id, Step).

% This never applies, but passes a bound on to the runs before.
list_differs(Id) :- run_within(Id, Index, Delay), Index > 1, not run_within(Id, Index-1, Delay).
